//! `testdata/vectors.json` pins the maze of each released id. A failure here is never fixed by
//! changing that file.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::run;

#[test]
fn each_recipe_and_its_id_give_the_pinned_maze() {
    let vectors: Vec<Value> =
        serde_json::from_str(include_str!("../../../../testdata/vectors.json")).unwrap();
    assert!(vectors.len() > 50);
    for vector in vectors {
        let arguments =
            vector["options"].as_object().unwrap().iter().map(|(name, value)| match name.as_str() {
                "rows" | "cols" => format!("{} ", value.as_str().unwrap()),
                "contest" => "--contest ".into(),
                _ => format!("--{name} {} ", value.as_str().unwrap()),
            });
        let (recipe, id) = (arguments.collect::<String>(), vector["id"].as_str().unwrap());
        assert_eq!(run(&format!("{recipe} --format maze")).id(), id);
        for (source, format) in [(&recipe, "maze"), (&format!("draw {id}"), "maze"), (&recipe, "blocks")] {
            let written = run(&format!("{source} --format {format}"));
            let digest = (written.status == 0).then(|| format!("{:x}", Sha256::digest(written.stdout)));
            assert_eq!(json!(digest), vector[format!("{format}_sha256")], "{source} as {format}");
        }
        let checked = run(&format!("check {id} --json")).json();
        assert_eq!(
            (&checked["passages"], &checked["solution_length"]),
            (&vector["passages"], &vector["steps"])
        );
    }
}

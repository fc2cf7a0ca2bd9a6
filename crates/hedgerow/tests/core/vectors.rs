//! `testdata/vectors.json` pins the maze of each released id. A failure here is never fixed by
//! changing that file.

use hedgerow::{BlockGrid, Doors, Recipe, Solver, TextStyle, options::Table};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

#[test]
fn each_recipe_and_its_id_give_the_pinned_maze() {
    let vectors: Vec<Value> =
        serde_json::from_str(include_str!("../../../../testdata/vectors.json")).unwrap();
    assert!(vectors.len() > 50);
    for vector in vectors {
        let options = vector["options"]
            .as_object()
            .unwrap()
            .iter()
            .map(|(name, value)| (name, value.as_str().unwrap()));
        let (maze, id) =
            (Recipe::of_pairs(options).unwrap().generate().unwrap(), vector["id"].as_str().unwrap());
        assert!(maze == id.parse::<Recipe>().unwrap().generate().unwrap(), "{id}");
        let digest = BlockGrid::new(&maze, &[], Doors::Closed).ok().map(|blocks| {
            let mut text = Vec::new();
            TextStyle::Blocks.render(&blocks, 0..blocks.height(), &mut text);
            format!("{:x}", Sha256::digest(text))
        });
        let found = json!([maze.id(), maze.passages().count(), maze.search(Solver::Bfs).steps(), digest]);
        assert_eq!(found, json!(["id", "passages", "steps", "blocks_sha256"].map(|key| &vector[key])));
    }
}

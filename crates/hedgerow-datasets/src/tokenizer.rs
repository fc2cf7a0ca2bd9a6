//! maze-dataset's two numberings of the same tokens.

hedgerow::choices! {
    /// Whose ids the tokens have. Both begin with the same eleven marks, and list the cells in one order.
    pub enum Tokenizer for "tokenizer", default Legacy {
        /// `MazeTokenizer` in mode `AOTP_UT_uniform`: the cells follow the marks.
        Legacy = "legacy";
        /// `MazeTokenizerModular()`: 4096 ids, of which the last 2500 are the cells.
        Modular = "modular";
    }
}

impl Tokenizer {
    /// The longest side of a maze that has tokens.
    pub const fn max_side(self) -> u32 {
        match self {
            Self::Legacy => 1024,
            Self::Modular => 50,
        }
    }

    /// The id of the cell (0,0).
    pub(crate) fn first_cell(self) -> usize {
        match self {
            Self::Legacy => 11,
            Self::Modular => 1596,
        }
    }

    /// The words between the marks and the cells. They belong to layouts that are not written here.
    pub(crate) fn other_words(self) -> Vec<String> {
        if self == Self::Legacy {
            return Vec::new();
        }
        let listed = |words: &'static str| words.split(' ').map(String::from);
        let places = listed("NORTH SOUTH EAST WEST NORTHEAST NORTHWEST SOUTHEAST SOUTHWEST CENTER");
        listed("( , ) = || : THEN - <UNK>")
            .chain(('A'..='Z').map(String::from).chain(places).map(|name| format!("TARGET_{name}")))
            .chain(listed("NORTH SOUTH EAST WEST FORWARD BACKWARD LEFT RIGHT STAY"))
            .chain((0..256).map(|number| format!("+{number}")))
            .chain((0..128).chain(-256..0).map(|number| number.to_string()))
            .chain(listed("STEP ADJ_GROUP & <XX>"))
            .chain((708..self.first_cell()).map(|id| format!("<RESERVE_{id}>")))
            .collect()
    }
}

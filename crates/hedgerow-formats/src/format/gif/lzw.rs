//! GIF's compression, fed with runs of one colour. A frame is mostly long runs, which a library's
//! encoder would look up a pixel at a time; this gives the same codes in O(runs + codes).

/// A colour, and how many pixels in a row have it.
pub(super) type Run = (u8, u32);

const MOST_CODES: u16 = 1 << 12;
const SLOTS: usize = 1 << 13;

/// The strings of the dictionary lie in chains: each is the one before it with its last colour once
/// more. A run is matched by counting along a chain.
#[derive(Default)]
pub(super) struct Compressor {
    /// The codes of each chain. The first chains begin with the single colours.
    chains: Vec<Vec<u16>>,
    used_chains: usize,
    /// An open hash table of a code, another colour, and the chain that begins with those two.
    turns: Vec<u32>,
    colour_bits: u32,
    next_code: u16,
    code_bits: u32,
    out: Vec<u8>,
    pending: u64,
    pending_bits: u32,
}

impl Compressor {
    /// The least code size, then the codes. There is at least one run, and no two in a row are alike.
    pub fn compress(&mut self, runs: &[Run]) -> Vec<u8> {
        self.colour_bits = runs.iter().map(|run| run.0).fold(3, u8::max).ilog2() + 1;
        (self.out, self.pending, self.pending_bits) = (vec![self.colour_bits as u8], 0, 0);
        self.code_bits = self.colour_bits + 1;
        self.clear();
        // The string so far is number `depth` of its chain, from one.
        let (mut chain, mut depth) = (usize::from(runs[0].0), 0);
        for &(colour, count) in runs {
            let mut left = count as usize;
            if depth > 0 {
                (chain, depth, left) = (self.turn(self.chains[chain][depth - 1], colour), 1, left - 1);
            }
            while depth + left > self.chains[chain].len() {
                left -= self.chains[chain].len() - depth;
                let longest = self.chains[chain][self.chains[chain].len() - 1];
                if let Some(code) = self.emit_and_number(longest) {
                    self.chains[chain].push(code);
                }
                (chain, depth) = (colour.into(), 0);
            }
            depth += left;
        }
        self.emit_and_number(self.chains[chain][depth - 1]);
        self.emit((1 << self.colour_bits) + 1);
        self.out.extend(&self.pending.to_le_bytes()[..self.pending_bits.div_ceil(8) as usize]);
        std::mem::take(&mut self.out)
    }

    /// The chain in which a string goes on with another colour, or else begins afresh.
    #[inline]
    fn turn(&mut self, code: u16, colour: u8) -> usize {
        let key = u32::from(code) << 8 | u32::from(colour);
        let mut slot = (key.wrapping_mul(0x9e37_79b1) >> 19) as usize;
        while self.turns[slot] != 0 {
            if self.turns[slot] >> 12 == key {
                return (self.turns[slot] & 0xfff) as usize;
            }
            slot = (slot + 1) % SLOTS;
        }
        if let Some(code) = self.emit_and_number(code) {
            self.turns[slot] = key << 12 | self.used_chains as u32;
            self.begin_chain(code);
        }
        colour.into()
    }

    fn begin_chain(&mut self, code: u16) {
        self.chains.resize_with(self.chains.len().max(self.used_chains + 1), Vec::new);
        self.chains[self.used_chains].clear();
        self.chains[self.used_chains].push(code);
        self.used_chains += 1;
    }

    /// Gives the code for a new string, unless the dictionary is full and so begins again.
    #[inline]
    fn emit_and_number(&mut self, code: u16) -> Option<u16> {
        self.emit(code);
        if self.next_code == MOST_CODES {
            self.clear();
            return None;
        }
        self.code_bits += u32::from(self.next_code == 1 << self.code_bits);
        self.next_code += 1;
        Some(self.next_code - 1)
    }

    fn clear(&mut self) {
        let colours = 1 << self.colour_bits;
        self.emit(colours);
        (self.next_code, self.code_bits, self.used_chains) = (colours + 2, self.colour_bits + 1, 0);
        (0..colours).for_each(|colour| self.begin_chain(colour));
        self.turns.clear();
        self.turns.resize(SLOTS, 0);
    }

    #[inline]
    fn emit(&mut self, code: u16) {
        self.pending |= u64::from(code) << self.pending_bits;
        self.pending_bits += self.code_bits;
        if self.pending_bits >= 32 {
            self.out.extend_from_slice(&(self.pending as u32).to_le_bytes());
            (self.pending, self.pending_bits) = (self.pending >> 32, self.pending_bits - 32);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_library_decodes_the_runs_that_went_in() {
        let (mut compressor, mut state) = (Compressor::default(), 7u64);
        for (colours, longest, pixels) in
            [(1, 9, 1), (2, 1, 70_000), (3, 900, 400_000), (30, 20, 300_000), (256, 3, 30_000)]
        {
            let mut picture = Vec::new();
            while picture.len() < pixels {
                state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                picture.extend(vec![((state >> 56) % colours) as u8; 1 + (state >> 30) as usize % longest]);
            }
            picture.truncate(pixels);
            let runs: Vec<_> = picture.chunk_by(u8::eq).map(|run| (run[0], run.len() as u32)).collect();
            let (width, height) = (pixels.min(1000) as u16, pixels.div_ceil(1000) as u16);
            let mut file = gif::Encoder::new(Vec::new(), width, height, &[0; 768]).unwrap();
            let frame =
                gif::Frame { width, height, buffer: compressor.compress(&runs).into(), ..Default::default() };
            file.write_lzw_pre_encoded_frame(&frame).unwrap();
            let file = file.into_inner().unwrap();
            let mut decoder = gif::DecodeOptions::new().read_info(&file[..]).unwrap();
            assert!(decoder.read_next_frame().unwrap().unwrap().buffer == picture, "{colours} colours");
        }
    }
}

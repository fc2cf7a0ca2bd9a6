/// Disjoint sets (union-find) of the numbers from zero, in one integer array.
///
/// An element holds its parent; a root holds its set's size as a negative number. Sets merge by
/// size, and each search shortens the path that it walks.
///
/// ```
/// let mut sets = hedgerow::DisjointSets::new(4);
/// sets.union(0, 1);
/// sets.union(2, 1);
/// assert_eq!(sets.parents(), [-3, 0, 0, -1]);
/// assert_eq!((sets.count(), sets.size(2)), (2, 3));
/// ```
#[derive(Clone, Debug, Default)]
pub struct DisjointSets {
    parents: Vec<i32>,
    count: usize,
}

impl DisjointSets {
    /// The most elements that there can be.
    pub const MAX_LEN: usize = i32::MAX as usize;

    /// The sets {0}, {1}, … {`len` − 1}. O(n).
    ///
    /// # Panics
    /// If `len` is over [`MAX_LEN`](Self::MAX_LEN).
    pub fn new(len: usize) -> Self {
        assert!(len <= Self::MAX_LEN, "too many elements");
        Self { parents: vec![-1; len], count: len }
    }

    /// Adds a set of one new element, and returns that element. Amortised O(1).
    ///
    /// # Panics
    /// If there are [`MAX_LEN`](Self::MAX_LEN) elements already.
    ///
    /// ```
    /// assert_eq!(hedgerow::DisjointSets::new(3).add(), 3);
    /// ```
    pub fn add(&mut self) -> usize {
        assert!(self.len() < Self::MAX_LEN, "too many elements");
        self.parents.push(-1);
        self.count += 1;
        self.len() - 1
    }

    /// The root of the set that holds `element`. Amortised O(α(n)).
    ///
    /// # Panics
    /// If `element` was never added.
    #[inline]
    pub fn find(&mut self, element: usize) -> usize {
        // Most elements are roots or their children. Taking that step without a branch spares a
        // misprediction, which costs more than the whole search.
        let root = self.parent_or_self(element);
        if self.parents[root] < 0 { root } else { self.compress(element) }
    }

    /// Merges the sets of `a` and `b`; `false` if they were one set already.
    ///
    /// The larger set's root becomes the root, and that of `a` if they are as large. Amortised O(α(n)).
    ///
    /// # Panics
    /// If `a` or `b` was never added.
    ///
    /// ```
    /// let mut sets = hedgerow::DisjointSets::new(3);
    /// assert!(sets.union(0, 2));
    /// assert!(!sets.union(2, 0));
    /// assert!(sets.are_disjoint(0, 1));
    /// ```
    #[inline]
    pub fn union(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        if a == b {
            return false;
        }
        self.merge_roots(a, b);
        true
    }

    /// Whether `a` and `b` are in different sets. Costs and panics as [`find`](Self::find) does.
    #[inline]
    pub fn are_disjoint(&mut self, a: usize, b: usize) -> bool {
        self.find(a) != self.find(b)
    }

    /// The size of the set that holds `element`. Costs and panics as [`find`](Self::find) does.
    pub fn size(&mut self, element: usize) -> usize {
        let root = self.find(element);
        self.parents[root].unsigned_abs() as usize
    }

    /// The number of sets. O(1).
    pub fn count(&self) -> usize {
        self.count
    }

    /// The number of elements. O(1).
    pub fn len(&self) -> usize {
        self.parents.len()
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.parents.is_empty()
    }

    /// The array itself: each element's parent, or for a root minus the size of its set.
    pub fn parents(&self) -> &[i32] {
        &self.parents
    }

    /// Merges the sets of two different roots, and returns the one that is still a root.
    #[inline(always)]
    pub(crate) fn merge_roots(&mut self, a: usize, b: usize) -> usize {
        let (minus_a, minus_b) = (self.parents[a], self.parents[b]);
        let (large, small) = std::hint::select_unpredictable(minus_a <= minus_b, (a, b), (b, a));
        self.parents[large] = minus_a + minus_b;
        self.parents[small] = large as i32;
        self.count -= 1;
        large
    }

    /// Points every element at its grandparent, or at its root if that is nearer.
    pub(crate) fn flatten(&mut self) {
        for element in 0..self.len() {
            let (parent, higher) = (self.parents[element], self.shortcut(element));
            self.parents[element] = std::hint::select_unpredictable(parent < 0, parent, higher as i32);
        }
    }

    /// The element's grandparent, or its root if that is nearer, without a branch.
    #[inline(always)]
    pub(crate) fn shortcut(&self, element: usize) -> usize {
        self.parent_or_self(self.parent_or_self(element))
    }

    #[inline(always)]
    fn parent_or_self(&self, element: usize) -> usize {
        let parent = self.parents[element];
        std::hint::select_unpredictable(parent < 0, element, parent as usize)
    }

    /// Points every element on the way from `element` straight at the root.
    #[inline]
    fn compress(&mut self, mut element: usize) -> usize {
        let mut root = element;
        while self.parents[root] >= 0 {
            root = self.parents[root] as usize;
        }
        while element != root {
            element = std::mem::replace(&mut self.parents[element], root as i32) as usize;
        }
        root
    }
}

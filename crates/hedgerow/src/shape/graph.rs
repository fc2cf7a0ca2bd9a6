use crate::{
    Algorithm, Bits, Cell, DisjointSets, Error, Result, Search, Seed, Solver, Step, UNWATCHED,
    base::step::Trace,
    generate::kruskal::plain::by_weight,
    maze::passages::Passages,
    random::{Purpose, Stream, key},
    shape::{Side, Topology},
};

/// Any graph, to make a maze on: its nodes are the cells and its edges the walls.
///
/// ```
/// use hedgerow::{Algorithm, Graph, Solver};
/// let graph = Graph::new(4, &[[0, 1], [1, 2], [2, 3], [3, 0], [0, 2]])?;
/// let maze = graph.generate(Algorithm::Wilson, 7)?;
/// assert_eq!(maze.passages().count(), 3);
/// assert!(maze.search(Solver::Bfs, 1, 3)?.path.is_some());
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Graph {
    edges: Vec<[Cell; 2]>,
    /// Where each node's links begin.
    firsts: Vec<u32>,
    links: Vec<Link>,
    most_links: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Link {
    pub cell: Cell,
    pub edge: u32,
}

impl Graph {
    /// The graph on the nodes below `nodes`. O(nodes + edges).
    ///
    /// # Errors
    /// If an edge names a node that is not there, or there are no nodes, or 2^31 nodes or edges.
    pub fn new(nodes: usize, edges: &[[Cell; 2]]) -> Result<Self> {
        if !(1..=DisjointSets::MAX_LEN).contains(&nodes) || edges.len() > DisjointSets::MAX_LEN {
            return Err(Error::impossible("a graph needs a node, and fewer than 2^31 nodes and edges"));
        }
        let mut firsts = vec![0u32; nodes + 1];
        for &node in edges.as_flattened() {
            firsts[check_node(node, nodes)?] += 1;
        }
        let most_links = firsts.iter().max().map_or(0, |&most| most as usize);
        for node in 0..nodes {
            firsts[node + 1] += firsts[node];
        }
        let mut links = vec![Link::default(); 2 * edges.len()];
        for (edge, &[a, b]) in edges.iter().enumerate().rev() {
            for (node, cell) in [(a, b), (b, a)] {
                firsts[node as usize] -= 1;
                links[firsts[node as usize] as usize] = Link { cell, edge: edge as u32 };
            }
        }
        Ok(Self { edges: edges.to_vec(), firsts, links, most_links })
    }

    /// A perfect maze on the graph. Kruskal takes O(edges); the others look at all of a node's
    /// edges each time that they stand on it.
    ///
    /// # Errors
    /// If the graph is in several pieces, or the algorithm needs rows.
    pub fn generate(&self, algorithm: Algorithm, seed: impl Into<Seed>) -> Result<GraphMaze<'_>> {
        Ok(GraphMaze { graph: self, open: self.carve(algorithm, seed.into(), &mut Trace(None))? })
    }

    /// The maze of Kruskal's algorithm with a weight for each edge: lighter edges are tried first, so it
    /// is a minimum spanning tree. The seed settles ties. O(edges log edges).
    ///
    /// # Errors
    /// If the graph is in several pieces, or there is not one number for each edge.
    ///
    /// ```
    /// let graph = hedgerow::Graph::new(3, &[[0, 1], [1, 2], [2, 0]])?;
    /// let maze = graph.generate_weighted(&[9.0, 1.0, 2.0], 7)?;
    /// assert_eq!(maze.passages().collect::<Vec<_>>(), [[1, 2], [2, 0]]);
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn generate_weighted(&self, weights: &[f64], seed: impl Into<Seed>) -> Result<GraphMaze<'_>> {
        let count = self.edges.len();
        if weights.len() != count || weights.iter().any(|weight| weight.is_nan()) {
            return Err(Error::impossible(format!("must be one number for each of the {count} edges"))
                .said_of("weights", ""));
        }
        self.check_connected()?;
        let (mut order, mut ranks): (Vec<_>, _) = ((0..count).collect(), vec![0; count]);
        Stream::new(key(seed.into().0, Purpose::Walls)).shuffle(&mut order);
        // Adding zero makes -0 a tie with 0.
        order.sort_by(|&a, &b| (weights[a] + 0.0).total_cmp(&(weights[b] + 0.0)));
        order.into_iter().zip(0u64..).for_each(|(edge, rank)| ranks[edge] = (rank << 32) / count as u64);
        Ok(self.with_open(by_weight(self, |edge| ranks[edge as usize], &mut Trace(None), UNWATCHED)?))
    }

    /// The steps of [`generate`](Self::generate).
    pub fn steps(&self, algorithm: Algorithm, seed: impl Into<Seed>) -> Result<Vec<Step>> {
        let mut trace = Trace(Some(Vec::new()));
        self.carve(algorithm, seed.into(), &mut trace)?;
        Ok(trace.0.unwrap_or_default())
    }

    fn carve(&self, algorithm: Algorithm, seed: Seed, trace: &mut Trace) -> Result<Bits> {
        self.check_connected().and_then(|()| algorithm.run(self, seed.0, trace, UNWATCHED))
    }

    fn check_connected(&self) -> Result<()> {
        let mut pieces = DisjointSets::new(self.cells());
        for &[a, b] in &self.edges {
            pieces.union(a as usize, b as usize);
        }
        if let Some(apart) = (0..pieces.len()).find(|&node| pieces.are_disjoint(0, node)) {
            return Err(Error::impossible(format!(
                "the graph is in pieces: no edges lead from node 0 to {apart}"
            )));
        }
        Ok(())
    }

    pub(crate) fn edges(&self) -> &[[Cell; 2]] {
        &self.edges
    }

    pub(crate) fn with_open(&self, open: Bits) -> GraphMaze<'_> {
        GraphMaze { graph: self, open }
    }

    #[inline(always)]
    pub(crate) fn links_of(&self, cell: Cell) -> &[Link] {
        &self.links[self.firsts[cell as usize] as usize..self.firsts[cell as usize + 1] as usize]
    }
}

fn check_node(node: Cell, nodes: usize) -> Result<usize> {
    let outside =
        || Error::outside(format!("node {node} is outside the graph, whose last node is {}", nodes - 1));
    Some(node as usize).filter(|&node| node < nodes).ok_or_else(outside)
}

impl Topology for Graph {
    fn cells(&self) -> usize {
        self.firsts.len() - 1
    }

    fn walls(&self) -> usize {
        self.edges.len()
    }

    fn most_sides(&self) -> usize {
        self.most_links
    }

    fn sides(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Side> {
        self.links_of(cell).iter().map(|link| Side::new(true, link.cell, link.edge as usize))
    }

    #[inline(always)]
    fn is_wall(&self, wall: usize) -> bool {
        wall < self.edges.len()
    }

    #[inline(always)]
    fn cells_beside(&self, wall: usize) -> [Cell; 2] {
        self.edges[wall]
    }
}

/// A maze on a [`Graph`].
#[derive(Clone, Debug)]
pub struct GraphMaze<'a> {
    graph: &'a Graph,
    open: Bits,
}

impl GraphMaze<'_> {
    /// Which edges are passages, in the order that they were given.
    pub fn open(&self) -> &Bits {
        &self.open
    }

    /// The edges that are passages.
    pub fn passages(&self) -> impl Iterator<Item = [Cell; 2]> + '_ {
        self.open.ones().map(|edge| self.graph.edges[edge])
    }

    /// The path between two nodes; an error if either is not in the graph. O(nodes + edges), except that
    /// the wall followers and dead-end filling look at all of a node's edges each time that they come to it.
    pub fn search(&self, solver: Solver, start: Cell, end: Cell) -> Result<Search> {
        check_node(start.max(end), self.graph.cells())?;
        Ok(solver.run(self, start, end, &mut Trace(None)))
    }
}

impl Passages for GraphMaze<'_> {
    fn cells(&self) -> usize {
        self.graph.cells()
    }

    fn most_exits(&self) -> usize {
        self.graph.most_links
    }

    fn exits(&self, cell: Cell) -> impl DoubleEndedIterator<Item = (Cell, bool)> {
        self.graph.sides(cell).map(|side| (side.cell, self.open.get(side.wall)))
    }

    fn distance(&self, _: Cell, _: Cell) -> u32 {
        0
    }
}

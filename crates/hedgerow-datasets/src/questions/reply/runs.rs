//! Step 3: gathers moves and positions into runs, and notes how the text presents each.

use super::{
    route::{Item, Leg, Listing},
    token::{Notation, Token},
};
use crate::{Move, moves::Spot};

/// All the groups of a reply are repeated to no more items than this.
const MOST_REPEATED: usize = 1 << 16;

/// What lies between a run and the one before.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lead {
    pub has_prose: bool,
    /// A blank line, or words and then a colon.
    pub has_break: bool,
    pub has_or: bool,
    pub is_quoted: bool,
    /// It follows words such as "the path is".
    pub is_introduced: bool,
    /// It follows "Answer:" directly.
    pub is_answer: bool,
    /// It follows "go", "then" or the like.
    pub is_told: bool,
    pub label: Option<Option<i64>>,
}

/// Moves or positions with nothing else between them.
#[derive(Clone, Debug, Default)]
pub(super) struct Run {
    pub listing: Listing,
    pub lead: Lead,
    /// How many explicit marks of an answer come before it.
    pub section: usize,
    pub line: usize,
    /// Whether its sentence has other words.
    pub is_in_prose: bool,
    pub is_withdrawn: bool,
}

#[derive(Default)]
struct Sentence {
    has_prose: bool,
    has_heading: bool,
    /// The number of runs before it.
    first_run: usize,
}

#[derive(Default)]
struct Clause {
    is_negated: bool,
    is_vague: bool,
    /// Whether the next number is the length of the whole path.
    expects_total: bool,
    is_aside: bool,
    /// Whether the last move may still take a count.
    follows_move: bool,
    /// A number that waits for a move after it.
    count: Option<i64>,
}

#[derive(Default)]
struct Gatherer {
    ends: [Spot; 2],
    runs: Vec<Run>,
    is_open: bool,
    lead: Lead,
    sentence: Sentence,
    clause: Clause,
    section: usize,
    line: usize,
    /// Where in the open run the last bracket began.
    group: usize,
    repeated: usize,
    /// Whether the open run has its counts before their moves.
    has_prefixes: bool,
}

/// The runs, and the number of explicit marks of an answer.
pub(super) fn runs(tokens: &[Token], ends: [Spot; 2]) -> (Vec<Run>, usize) {
    let mut gatherer = Gatherer { ends, ..Gatherer::default() };
    for (at, &token) in tokens.iter().enumerate() {
        gatherer.take(token, &tokens[at + 1..]);
    }
    (gatherer.runs, gatherer.section)
}

impl Gatherer {
    fn take(&mut self, token: Token, rest: &[Token]) {
        match token {
            Token::Move { way, notation, pack } => self.add_move(way, notation, pack),
            Token::Spot(spot) => self.add_spot(Item::Spot(spot)),
            Token::Mark(end) => self.add_spot(Item::Mark(self.ends[end])),
            Token::Number(number) => self.add_number(number, rest),
            Token::Prefix(number) => self.clause.count = Some(number),
            Token::Repeat(times) => {
                let (group, room) = (self.group, MOST_REPEATED - self.repeated);
                self.repeated += self.listing().map_or(0, |listing| listing.repeat(group, times, room));
            }
            Token::Label(number) => {
                self.end_sentence();
                self.lead.label = Some(number);
            }
            Token::Answer { is_explicit } => {
                self.end_sentence();
                self.section += usize::from(is_explicit);
                self.lead = Lead { is_answer: true, has_break: true, ..Lead::default() };
            }
            Token::Heading => {
                self.close();
                (self.sentence.has_heading, self.lead.has_prose) = (true, true);
            }
            Token::Is => {
                self.close();
                self.lead.is_introduced = self.sentence.has_heading;
            }
            Token::Colon => self.colon(),
            Token::Verb | Token::Then | Token::Pause => {
                self.end_clause(token == Token::Verb);
                let is_told = token != Token::Pause;
                let lead = if self.is_open { self.runs.last_mut().map(|run| &mut run.lead) } else { None };
                lead.unwrap_or(&mut self.lead).is_told |= is_told;
            }
            Token::Unit => {}
            Token::For => self.add_extent(rest),
            Token::Total => (self.clause.expects_total, self.clause.follows_move) = (true, false),
            Token::Or => {
                self.close();
                self.lead.has_or = true;
            }
            Token::Open { is_aside } => {
                self.clause.is_aside = is_aside;
                self.clause.count.take_if(|_| is_aside && matches!(rest, [Token::Move { .. }, ..]));
                self.group = self.listing().map_or(0, |listing| listing.items.len());
            }
            Token::Quote => self.lead.is_quoted = !self.is_open,
            Token::Stop | Token::Line | Token::BlankLine => {
                self.lead.is_answer &= token != Token::Stop;
                self.lead.is_introduced |=
                    token == Token::Line && self.sentence.has_heading && self.is_bare();
                self.end_sentence();
                self.lead.has_break |= token == Token::BlankLine;
                if token == Token::Line {
                    (self.line, self.lead.label) = (self.line + 1, None);
                }
            }
            _ => self.prose(token),
        }
    }

    fn listing(&mut self) -> Option<&mut Listing> {
        self.runs.last_mut().filter(|_| self.is_open).map(|run| &mut run.listing)
    }

    /// Whether the sentence so far has no run and no other words.
    fn is_bare(&self) -> bool {
        !self.sentence.has_prose && self.sentence.first_run == self.runs.len()
    }

    fn open(&mut self) -> &mut Listing {
        if !self.is_open {
            let (lead, is_in_prose) = (std::mem::take(&mut self.lead), self.sentence.has_prose);
            let Self { section, line, .. } = *self;
            let is_withdrawn = self.clause.is_negated;
            self.runs.push(Run {
                listing: Listing::default(),
                lead,
                section,
                line,
                is_in_prose,
                is_withdrawn,
            });
            (self.is_open, self.has_prefixes, self.group) = (true, false, 0);
        }
        &mut self.runs.last_mut().expect("one is open").listing
    }

    fn add_move(&mut self, way: Move, notation: Notation, pack: usize) {
        let count = self.clause.count.take();
        let is_vague = std::mem::take(&mut self.clause.is_vague) && count.is_none();
        let leg = Leg { way, notation, pack, count, is_aside: false, is_vague };
        self.open().items.push(Item::Leg(leg));
        self.has_prefixes |= count.is_some();
        self.clause = Clause { follows_move: true, is_negated: self.clause.is_negated, ..Clause::default() };
    }

    fn add_spot(&mut self, item: Item) {
        self.end_clause(true);
        self.open().items.push(item);
    }

    fn add_number(&mut self, number: i64, rest: &[Token]) {
        let Clause { follows_move, is_aside, .. } = self.clause;
        let (has_unit, next) = match rest {
            [Token::Unit, after @ ..] => (true, after.first()),
            _ => (false, rest.first()),
        };
        let is_total = has_unit && matches!(next, Some(Token::Move { pack: 2.., .. }));
        if std::mem::take(&mut self.clause.expects_total) || is_total {
            return;
        }
        let leads = (self.has_prefixes || is_aside) && matches!(next, Some(Token::Move { .. }));
        match self
            .listing()
            .and_then(Listing::last_leg)
            .filter(|leg| follows_move && !leads && leg.count.is_none())
        {
            Some(_) if is_aside && !has_unit && next == Some(&Token::Prose) => {}
            Some(leg) => (leg.count, leg.is_aside) = (Some(number), is_aside && (leg.pack > 1 || has_unit)),
            None => self.clause.count = Some(number),
        }
    }

    /// As in "go right along the top row for 3 cells".
    fn add_extent(&mut self, rest: &[Token]) {
        let run =
            self.runs[self.sentence.first_run..].last_mut().filter(|run| run.lead.is_told && !self.is_open);
        if let (Some(leg), &[Token::Number(number), Token::Unit, ..]) =
            (run.and_then(|run| run.listing.last_leg()), rest)
        {
            (leg.count, self.clause.expects_total) = (leg.count.or(Some(number)), true);
        }
    }

    /// A number that no move followed belongs to the move before it, as in `["R", 3]`.
    fn end_clause(&mut self, stays_negated: bool) {
        let Clause { count, is_negated, is_vague, .. } = std::mem::take(&mut self.clause);
        if let Some(leg) = self.listing().and_then(Listing::last_leg).filter(|leg| leg.count.is_none()) {
            (leg.count, leg.is_aside) = (count, count.is_some());
        }
        (self.clause.is_negated, self.clause.is_vague) =
            (is_negated && stays_negated, is_vague && stays_negated);
    }

    fn close(&mut self) {
        self.end_clause(true);
        self.is_open = false;
    }

    fn end_sentence(&mut self) {
        self.close();
        self.end_clause(false);
        self.sentence = Sentence { first_run: self.runs.len(), ..Sentence::default() };
    }

    /// What comes before a colon may only be naming the ends, or the four letters.
    fn colon(&mut self) {
        let ends = self.ends;
        if self.listing().is_some_and(|listing| listing.is_legend() || listing.only_names(ends)) {
            self.reopen();
        }
        if !self.is_open {
            self.lead.is_introduced |= self.sentence.has_heading;
            self.lead.has_break |= self.lead.has_prose;
            (self.sentence.has_prose, self.clause) = (false, Clause::default());
        }
    }

    /// Drops the open run, and leaves what led up to it for the next.
    fn reopen(&mut self) {
        self.lead = self.runs.pop().map(|run| run.lead).unwrap_or_default();
        self.is_open = false;
    }

    fn prose(&mut self, token: Token) {
        if token == Token::Vague {
            let follows_move = self.clause.follows_move;
            match self.listing().and_then(Listing::last_leg).filter(|_| follows_move) {
                Some(leg) => leg.is_vague = leg.count.is_none(),
                None => self.clause.is_vague = true,
            }
            self.clause.expects_total = true;
            return;
        }
        // "Down, 3 walls later" has no count.
        self.clause.count = None;
        self.close();
        let is_meant = !self.clause.is_negated;
        let is_in_sentence = self.runs.len() > self.sentence.first_run;
        if let Some(run) = self.runs.last_mut() {
            run.is_in_prose |= is_in_sentence;
            run.is_withdrawn |=
                is_meant && (token == Token::Retraction || (token == Token::Doubt && is_in_sentence));
        }
        self.clause.is_negated = token == Token::Not || (self.clause.is_negated && token != Token::But);
        self.sentence.has_prose = true;
        let Lead { has_break, label, .. } = self.lead;
        self.lead = Lead { has_prose: true, has_break, label, ..Lead::default() };
    }
}

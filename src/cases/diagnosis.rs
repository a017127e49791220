//! What a checker's failures have in common. Each sentence is counted from the answers.
//!
//! Failures are grouped by how they failed. If a group is exactly the members of a few families,
//! those are named. Otherwise the smallest family that holds the group is, with the word "some".

use std::collections::BTreeSet;
use std::mem::discriminant;
use std::ptr;

use super::case::{Answer, Case, CaseKind, counted};
use super::family::{Accepted, Family, TOP_LEFT_UNCHECKED, families};

/// If a group needs more families than this to describe it, they fit only by chance.
const MAX_SENTENCES: usize = 3;

/// Jumps that a sentence names before it counts the rest.
const LISTED_JUMPS: usize = 4;

/// Places in the list of cases, in order.
type Members = Vec<usize>;

type Listed = (Family, Members);

/// The sentences for all failures. `answers` may stop short of the cases.
pub(super) fn diagnose(cases: &[Case], answers: &[Answer]) -> Vec<String> {
    let failed = (0..answers.len()).filter(|&at| answers[at] != Answer::Said(cases[at].answer()));
    let sort = |at: usize| (discriminant(&answers[at]), answers[at] == Answer::Said(true));
    let groups = grouped(failed, sort);
    groups.iter().flat_map(|failed| Group::new(cases, answers, failed).tell(failed)).collect()
}

fn grouped<K: Eq>(all: impl Iterator<Item = usize>, key: impl Fn(usize) -> K) -> Vec<Members> {
    let mut groups: Vec<Members> = Vec::new();
    for at in all {
        match groups.iter_mut().find(|group| key(group[0]) == key(at)) {
            Some(group) => group.push(at),
            None => groups.push(vec![at]),
        }
    }
    groups
}

/// The cases that failed in the same way as `sort` did.
struct Group<'a> {
    cases: &'a [Case],
    answers: &'a [Answer],
    sort: &'a Answer,
    /// Each family, with those of its cases that could fail in this way.
    families: Vec<Listed>,
}

impl<'a> Group<'a> {
    fn new(cases: &'a [Case], answers: &'a [Answer], failed: &[usize]) -> Self {
        let sort = &answers[failed[0]];
        let could_fail = |at: &usize| *sort != Answer::Said(cases[*at].answer());
        let with_members = |family: Family| {
            let all = (0..cases.len()).filter(could_fail);
            let members: Members = all.filter(|&at| (family.has)(&cases[at])).collect();
            (!members.is_empty()).then_some((family, members))
        };
        let families = families().into_iter().filter_map(with_members).collect();
        Self { cases, answers, sort, families }
    }

    fn tell(&self, failed: &[usize]) -> Vec<String> {
        match self.exactly(failed) {
            Some(sentences) if sentences.len() == 1 => sentences,
            // A wrong start and a wrong move are seldom let through by the same slip.
            _ if *self.sort == Answer::Said(true) => {
                let kinds =
                    grouped(failed.iter().copied(), |at| discriminant(&self.cases[at].kind));
                let tell =
                    |kind: &Members| self.exactly(kind).unwrap_or_else(|| self.loosely(kind));
                kinds.iter().flat_map(tell).collect()
            }
            sentences => sentences.unwrap_or_else(|| self.loosely(failed)),
        }
    }

    /// The fewest sentences for families whose members are exactly these failures, if any are.
    fn exactly(&self, failed: &[usize]) -> Option<Vec<String>> {
        let whole = self.families.iter().filter(|(_, members)| within(members, failed));
        let jumps =
            whole.clone().filter(|(family, _)| matches!(family.accepted, Accepted::Jump(_)));
        let covers = [cover(failed, whole.collect()), cover(failed, jumps.collect())];
        let wordings = covers.into_iter().flatten().map(|chosen| self.sentences(&chosen));
        wordings.min_by_key(Vec::len).filter(|sentences| sentences.len() <= MAX_SENTENCES)
    }

    fn sentences(&self, chosen: &[&Listed]) -> Vec<String> {
        let (mut sentences, mut jumps, mut jumpers) = (Vec::new(), Vec::new(), BTreeSet::new());
        for (family, members) in chosen {
            let claim = match (&family.accepted, self.sort) {
                (Accepted::Jump(name), Answer::Said(true)) => {
                    jumps.push(name.clone());
                    jumpers.extend(members.iter().copied());
                    continue;
                }
                (Accepted::Slip(slip), Answer::Said(true)) => slip.to_string(),
                _ => format!("{} every {}", self.verb(members), family.noun.replace("()", "")),
            };
            sentences.push(format!("{claim} ({}){}", all_of(members.len()), self.error(members)));
        }
        if !jumps.is_empty() {
            if jumps.len() > LISTED_JUMPS + 1 {
                let others = jumps.drain(LISTED_JUMPS..).count();
                jumps.push(format!("{others} other kinds"));
            }
            let jumps = jumps.join(", or of ");
            sentences.push(format!("accepts a jump of {jumps} ({})", all_of(jumpers.len())));
        }
        sentences
    }

    /// A sentence for the narrowest family that holds all these failures.
    fn loosely(&self, failed: &[usize]) -> Vec<String> {
        let (verb, error) = (self.verb(failed), self.error(failed));
        // A solution that made this check would accept no wrong start at all.
        let is_start = matches!(self.cases[failed[0]].kind, CaseKind::Start(_));
        if is_start && *self.sort == Answer::Said(true) {
            let tours = counted(failed.len(), "tour");
            return vec![format!("{TOP_LEFT_UNCHECKED} (it accepts {tours} from other starts)")];
        }
        let narrowest = (self.families.iter())
            .filter(|(family, _)| family.is_telling)
            .filter(|(_, members)| within(failed, members))
            .min_by_key(|(_, members)| members.len());
        let Some((family, members)) = narrowest.filter(|_| failed.len() > 1) else {
            let case = &self.cases[failed[0]];
            return vec![format!("{verb} one {} grid, {}{error}", case.grid.size(), case.tests())];
        };
        let tried = members.partition_point(|&at| at < self.answers.len());
        let (count, nouns) = (failed.len(), family.noun.replace("()", "s"));
        vec![if count == tried {
            format!("{verb} the first {count} {nouns}{error}")
        } else {
            format!("{verb} some {nouns} ({count} of the {tried} tried){error}")
        }]
    }

    fn verb(&self, failed: &[usize]) -> String {
        match (self.sort, self.shared(failed)) {
            (Answer::Said(true), _) => "accepts".into(),
            (Answer::Said(false), _) => "rejects".into(),
            (_, Some(Answer::Returned(value))) => format!("returns {value:.200} for"),
            (Answer::Returned(_), _) => "returns neither true nor false for".into(),
            (Answer::TimedOut(_), _) => "runs out of time on".into(),
            _ => "crashes on".into(),
        }
    }

    /// The end of a sentence about crashes that are all the same.
    fn error(&self, failed: &[usize]) -> String {
        match self.shared(failed) {
            Some(Answer::Crashed(how)) => format!(": {how}"),
            _ => String::new(),
        }
    }

    fn shared(&self, failed: &[usize]) -> Option<&Answer> {
        let first = &self.answers[failed[0]];
        failed.iter().all(|&at| self.answers[at] == *first).then_some(first)
    }
}

/// Some of these families that between them hold all the failures, with none to spare.
fn cover<'a>(failed: &[usize], mut families: Vec<&'a Listed>) -> Option<Vec<&'a Listed>> {
    let (mut chosen, mut rest) = (Vec::new(), failed.to_vec());
    while !rest.is_empty() {
        let gain = |members: &Members| members.iter().filter(|at| holds(&rest, at)).count();
        let best = families.iter().rev().max_by_key(|(_, members)| gain(members));
        let best = *best.filter(|(_, members)| gain(members) > 0)?;
        rest.retain(|at| !holds(&best.1, at));
        chosen.push(best);
    }
    // Drop each family that the others cover. For example, a solution that accepts every jump to
    // the other colour accepts every illegal last move too, but not because it skips that move.
    for index in (0..chosen.len()).rev() {
        let family = chosen.remove(index);
        if !family.1.iter().all(|at| chosen.iter().any(|(_, others)| holds(others, at))) {
            chosen.insert(index, family);
        }
    }
    families.retain(|&family| chosen.iter().any(|&other| ptr::eq(family, other)));
    Some(families)
}

fn holds(members: &[usize], at: &usize) -> bool {
    members.binary_search(at).is_ok()
}

fn within(some: &[usize], all: &[usize]) -> bool {
    some.iter().all(|at| holds(all, at))
}

fn all_of(count: usize) -> String {
    if count == 1 { "the one such case".into() } else { format!("all {count} such cases") }
}

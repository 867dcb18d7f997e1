"""Indexes the journal by what it names, and by the hexes that the players know they were in."""

from collections import defaultdict
from collections.abc import Iterable

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.grid import Hex
from hexcrawl.world.knowledge.sightings import iterate_visits
from hexcrawl.world.model import Change, Subject
from hexcrawl.world.text.subject_index import SubjectIndex

type _EntryIndexes[K] = defaultdict[K, list[int]]


class JournalReferences:
    """Each attribute maps its key to indexes of journal entries, in ascending order."""

    def __init__(
        self, campaign: Campaign, subjects: SubjectIndex, changes: Iterable[Change]
    ) -> None:
        self._journal = journal = campaign.file.journal
        self.found: _EntryIndexes[Subject] = defaultdict(list)
        self.heard: _EntryIndexes[Subject] = defaultdict(list)
        self.told: _EntryIndexes[Subject] = defaultdict(list)
        """The entries with a change that has `known: yes`."""
        self.visits: _EntryIndexes[Hex | None] = defaultdict(list)
        self.stays: _EntryIndexes[Hex | None] = defaultdict(list)
        """The entries whose path ends in the hex."""
        for index, day in enumerate(journal):
            for names, path, indexes in (
                (day.found, day.path, self.found),
                (day.heard, [], self.heard),
            ):
                for name in names:
                    for subject in subjects.match_learnt_subjects(name, path)[:1]:
                        indexes[subject].append(index)
            if day.known_path:
                self.stays[day.path[-1]].append(index)
        for index, coord in iterate_visits(campaign):
            self.visits[coord].append(index)
        for change in changes:
            if change.spec.known:
                self.told[change.subject].append(change.entry_index)

    def is_located(self, subject: Subject, coord: Hex | None = None) -> bool:
        """Return whether the journal shows the players where `subject` is.

        If they found it while lost, that takes a later visit to its hex, `coord`.
        """
        found, told = self.found.get(subject, []), self.told.get(subject, [])
        if any(not self._journal[index].lost for index in (*found, *told)):
            return True
        first_index = min((*found, *told), default=len(self._journal))
        return any(index > first_index for index in self.visits.get(coord, ()))

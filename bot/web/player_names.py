"""What a page calls each player."""

from itertools import count

from bot.history.chats.names import masked
from bot.history.names import shown_name
from bot.history.players import load_aliases
from bot.records import BOTS, ME, Player
from bot.web.page_data import Json


class PlayerNames:
    """A page knows a player by an id. Both id and name can have phone numbers masked."""

    def __init__(self, *, masks_phones: bool) -> None:
        self._masks_phones = masks_phones
        self._usual = {player: shown_name(player).capitalize() for player in (ME, *BOTS)}
        # Others know the user by the name in the chat.
        self._usual |= {player: name for name, player in load_aliases().items() if player == ME}
        self._given: dict[Player, str] = {}

    def id_of(self, player: Player) -> str:
        return player if player in self._usual else self._name_of(player)

    def as_json(self, player: Player) -> Json:
        name = self._name_of(player)
        return {"player": self.id_of(player), "name": name, "isBot": player in BOTS}

    def _name_of(self, player: Player) -> str:
        if player not in self._given:
            name = self._usual.get(player, player)
            name = masked(name) if self._masks_phones else name
            # Two numbers can end alike.
            spellings = (f"{name} ({copy})" if copy > 1 else name for copy in count(1))
            self._given[player] = next(s for s in spellings if s not in self._given.values())
        return self._given[player]

"""What a page calls each player."""

from collections import Counter

from bot.history.chats.names import masked
from bot.history.names import shown_name
from bot.history.players import list_players
from bot.records import BOTS, ME, Player
from bot.web.page_data import Json


class PlayerNames:
    """A page knows a player by an id. Both id and name can have phone numbers masked."""

    def __init__(self, *, masks_phones: bool) -> None:
        self._names: dict[Player, str] = {}
        copies: Counter[str] = Counter()
        for each in list_players():
            name = each.player
            if each.player == ME and each.aliases:
                name = each.aliases[-1]  # Others know the user by the name in the chat.
            elif each.player in (ME, *BOTS):
                name = shown_name(name).capitalize()
            name = masked(name) if masks_phones else name
            copies[name] += 1
            self._names[each.player] = name if copies[name] == 1 else f"{name} ({copies[name]})"

    def id_of(self, player: Player) -> str:
        return player if player in (ME, *BOTS) else self._names[player]

    def as_json(self, player: Player) -> Json:
        return {"player": self.id_of(player), "name": self._names[player], "isBot": player in BOTS}

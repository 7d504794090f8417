"""Share texts and chats for the import's tests."""


def share(guesses, puzzle=1000):
    """Wordle 1,000 is of 15 March 2024."""
    return f"Wordle {puzzle:,} {guesses}/6\n\n" + "⬛🟨⬛⬛⬛\n" * (guesses - 1) + "🟩🟩🟩🟩🟩"


def whatsapp(*messages):
    return "".join(f"15/03/2024, 08:00 - {message}\n" for message in messages)


ANA_AND_BEN = whatsapp(f"Ana: {share(2)}", f"Ben: {share(3)}")
BOTH = {("Ana", 1000, 2), ("Ben", 1000, 3)}

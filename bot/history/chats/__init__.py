"""Group chats, read as messages, so that each share text goes to its sender."""

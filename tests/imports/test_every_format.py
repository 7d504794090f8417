import pytest

from scripts.chat_files import FORMATS, write_chat
from scripts.sample_chats import PEOPLE, expected_results, sample_posts, stored_results


@pytest.fixture(scope="module")
def posts():
    """scripts/bench_import.py does the same for three years."""
    return sample_posts(days=120)


@pytest.mark.parametrize("name", FORMATS)
def test_every_result_lands_on_its_own_sender(name, posts, playdle, tmp_path):
    report = playdle("import", write_chat(name, posts, tmp_path)).stdout
    assert stored_results() == expected_results(posts, recaps="recaps" in name)
    assert len(report.splitlines()) <= len(PEOPLE) + 3

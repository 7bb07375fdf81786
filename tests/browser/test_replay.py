from presidentlog.samples import sample_files
from tests.support.server import OWNER


def test_stepping_annotating_and_the_exported_file(server, phone, tmp_path):
    game = next(path for path in sample_files() if path.stem == "classic-open-hands").read_text(encoding="utf-8")
    id = server.call("imports", game)["id"]
    owner = phone(OWNER)
    owner.go(f"#/replay/{id}")
    owner.tap("Next trick")
    owner.sees("Ann: 5♠\ufe0e 5♦\ufe0e", ".said")
    owner.page.keyboard.press("ArrowRight")
    owner.sees("Bob: 6♥\ufe0e 6♣\ufe0e", ".said")
    owner.tap("View")
    owner.page.get_by_label("Show").select_option("Bob")
    owner.tap("Close")
    assert owner.page.locator(".hand .back").count() == 11 + 13 + 13

    owner.tap("Note")
    owner.page.get_by_role("textbox", name="Note").press_sequentially("</script><i>Too soon</i>")
    owner.tap("Save")
    owner.sees("</script><i>Too soon</i>", ".viewer")
    owner.tap("What if", "Pass")
    owner.sees("Dee to play")
    owner.tap("Keep", "Save", "What if: Cy: pass")
    owner.sees("Cy: pass", ".said")
    owner.tap("This is a what-if. Back to the game")
    owner.page.wait_for_url("**at=*as=Bob")
    owner.page.reload()
    owner.sees("Bob: 6♥\ufe0e 6♣\ufe0e", ".said")

    with owner.page.expect_download() as download:
        owner.tap_row("Share", "Save a replay")
    download.value.save_as(tmp_path / "game.html")
    reader, preview = phone(), phone(java_script_enabled=False)
    server.stop()
    for each in (reader, preview):
        each.page.goto((tmp_path / "game.html").as_uri())
        each.sees("</script><i>Too soon</i>")
    reader.tap("Next trick", "Forward a step", "What if: Cy: pass")
    reader.sees("Cy: pass", ".said")


def test_standings_with_charts_and_a_shared_link(server, phone):
    server.call("imports", "Players: Ann, Bob, Cy\nResult: Cy, Ann, Bob\nRound 2\nResult: Cy, Bob, Ann")
    owner, guest = phone(OWNER), phone()
    owner.go("#/standings")
    owner.tap("Share")
    guest.page.goto(owner.page.get_by_label("Link", exact=True).input_value())
    guest.tap("Cy")
    guest.sees("Winning streak2")
    assert guest.page.locator("svg.chart").count() == 2

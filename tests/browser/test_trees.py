from playwright.sync_api import expect


def test_a_feat_shows_what_it_needs_and_opens_without_javascript(new_page, sample):
    page = new_page(java_script_enabled=False)
    page.goto(sample + "derelicts/feat/called-shot/")
    expect(page.get_by_role("list", name="Needs").get_by_role("link")).to_have_text(["Steady Aim"])
    expect(page.get_by_role("list", name="Opens").get_by_role("link").first).to_have_text(
        "Dead Eye"
    )
    page.goto(sample + "derelicts/feat/dead-eye/")
    needs = page.get_by_role("list", name="Needs").first.locator("> li")
    expect(needs).to_have_text(["Called Shot Steady Aim", "One of Will Willow Step", "Good sight"])


def test_the_whole_tree_nests_each_entry_under_what_it_needs(page, sample):
    page.goto(sample + "derelicts/feat/steady-aim/")
    page.get_by_role("link", name="The whole tree").click()
    chain = page.locator(".rb-forest > li", has_text="Steady Aim").locator(".rb-node > a")
    expect(chain).to_have_text(["Steady Aim", "Called Shot", "Dead Eye"])
    expect(page.locator(".rb-node--echo")).to_have_text(["Dead Eye Shown under Called Shot"] * 2)

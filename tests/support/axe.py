"""WCAG 2.2 AA violations, and sideways scroll."""

from support.sites import REPO

AXE = REPO / "node_modules/axe-core/axe.min.js"
FAULTS = """async (scope) => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run(scope, { runOnly, resultTypes: ["violations"] });
  const spare = document.documentElement.scrollWidth - document.documentElement.clientWidth;
  return violations
    .map(({ id, nodes: [first] }) => `${id}: ${first.target} ${first.failureSummary}`)
    .concat(spare > 0 ? [`scrolls sideways by ${spare} px`] : []);
}"""


def faults_of(page, label, scope="html"):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    return [f"{label}: {fault}" for fault in page.evaluate(FAULTS, scope)]

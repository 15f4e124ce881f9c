"""What axe finds wrong with a page."""

from axe_playwright_python.base import AXE_SCRIPT

# Colours don't depend on the width, nor the other rules on the theme; contrast is the slow rule.
COLOUR = {"runOnly": ["color-contrast", "link-in-text-block"]}
STRUCTURE = {"rules": {rule: {"enabled": False} for rule in COLOUR["runOnly"]}}
# axe would parse the theme's few colours anew for each text and ancestor, and write out the HTML
# of every element that passes.
SET_UP = """() => {
    const { Color } = axe.commons.color;
    const [parse, known] = [Color.prototype.parseString, new Map()];
    Color.prototype.parseString = function (text) {
        if (!known.has(text)) known.set(text, parse.call(new Color(), text));
        const { r, g, b, alpha } = known.get(text);
        return Object.assign(this, { r, g, b, alpha });
    };
    const rules = [{ id: "color-contrast", selector: ":not([data-twin])" }];
    axe.configure({ noHtml: true, rules });
}"""
RUN = """async ([within, options, twins]) => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    if (twins) window.detect?.markTwins();
    const { violations } = await axe.run(within, options);
    return violations.map(({ id, nodes }) =>
        `${id} (${nodes.length}): ${nodes[0].element.outerHTML.slice(0, 300)}`);
}"""


def violations(page, rules=None, within="html", every_text=False):
    """Once the detectors are loaded, contrast is judged on three texts of a kind, or on all."""
    if page.evaluate("!window.axe"):
        page.evaluate(AXE_SCRIPT)
        page.evaluate(SET_UP)
    options = {"resultTypes": ["violations"], "preload": False, "elementRef": True, **(rules or {})}
    return page.evaluate(RUN, [within, options, not every_text and rules is not STRUCTURE])

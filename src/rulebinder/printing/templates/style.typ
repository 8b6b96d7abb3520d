// What the products share: the job's data, colours, type and the emblem.

#let data = json("data.json")
#let save-ink = data.save-ink
#let paper = (a4: (width: 210mm, height: 297mm), letter: (width: 8.5in, height: 11in)).at(data.paper)

// A long PDF is set in parts, which parting.py explains. This is none for one that is set whole.
#let part = data.at("part", default: none)
#let pages-before = if part == none { 0 } else { part.before }
#let page-number() = pages-before + here().page()
// Says that an item reaches this page. `id` names the place for links from other parts.
#let mark(item, id: "") = if part != none [#metadata((item.nth, id))<mark>]
#let unseen-heading(level, body) = place({ show heading: none; heading(level: level, body) })
// Each part must begin at the top level. Binding moves the bookmarks under these to the part before.
#let carry-on(levels) = for level in range(levels) { unseen-heading(level + 1, part.continued) }
#let is-continued(section) = section.at("continued", default: false)

#let smallest = 7pt
#let ink = rgb("#1d1a17")
#let muted = rgb("#5f5952")
#let hairline = 0.4pt + rgb("#b9b2a8")

#let tint(colour, amount) = if not save-ink { color.mix((colour, amount), (white, 100% - amount), space: rgb) }
#let solid(colour) = if not save-ink { colour }
#let on-solid(colour) = if save-ink { colour } else { white }

// How a stretch of text is set. `level` is that of the headings inside it.
#let look-of(colour, size, width, level: 2, dense: false) = (
  colour: rgb(colour), size: size, width: width, level: level, dense: dense, cite: none,
)
#let smaller(size, by) = calc.max(smallest, size * by)

#let direction(part) = if part.at("rtl", default: false) { rtl } else { ltr }

#let small-caps(body, ..style) = text(tracking: 0.04em, ..style, smallcaps(body))
// Changed, New or GM only, in small frames.
#let stamps(entry, colour) = for word in entry.stamps {
  box(stroke: 0.5pt + colour, radius: 1.5pt, inset: (x: 2pt), outset: (y: 1.8pt), text(size: smallest, weight: "bold", fill: colour, upper(word)))
  h(3pt)
}
#let linked(url, body) = if url == "" { body } else { link(url, body) }
#let colophon = (linked(data.url, data.address), data.edition).filter(part => part != "").join("  ·  ")

#let warning(position) = if data.is-for-gm {
  pdf.artifact(position(text(size: smallest, weight: "bold", fill: rgb("#a3261c"))[GM’S COPY · NOT FOR PLAYERS]))
}

#let product(title, body) = {
  set document(title: data.title + ": " + title, author: data.site, date: none)
  // A site may be in any language, so no dictionary is right for hyphens.
  set text(font: data.fonts, fill: ink, hyphenate: false, number-width: "proportional")
  set par(leading: 0.56em, justification-limits: (tracking: (min: -0.01em, max: 0.02em)))
  set page(foreground: warning(place.with(top + center, dy: 2.5mm)))
  show heading: it => block(above: 0pt, below: 0pt, sticky: true, it.body)
  // A range, or a figure and its sign, stays on one line.
  show regex("[0-9d]*(?:[0-9]–|[−+×] ?)[0-9][0-9a-z%]*"): it => box(text(dir: ltr, it))
  body
}

// A twenty-sided die, seen face on.
#let emblem(size, colour, weight: 1pt) = {
  let at(radius, angle) = (size / 2 * (1 + radius * calc.sin(angle)), size / 2 * (1 - radius * calc.cos(angle)))
  let outer = range(6).map(step => at(1, step * 60deg))
  let inner = range(3).map(step => at(0.618, step * 120deg))
  let pen = stroke(paint: colour, thickness: weight, join: "round", cap: "round")
  pdf.artifact(box(width: size, height: size, {
    for shape in (outer, inner) { place(top + left, polygon(stroke: pen, ..shape)) }
    for (step, corner) in inner.enumerate() {
      for turn in (-1, 0, 1) {
        place(top + left, line(start: corner, end: outer.at(2 * step + turn), stroke: pen))
      }
    }
  }))
}

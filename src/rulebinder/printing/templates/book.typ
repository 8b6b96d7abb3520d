// The rulebook: a title page, credits, contents, chapters in two columns and an index.

#import "passages.typ": *

// The fallback layout: page numbers and positions cannot change it, so it settles in one pass.
#let steady = json(bytes(sys.inputs.steady))

#let margin = (inside: 20mm, outside: 16mm, top: 23mm, bottom: 22mm)
#let gutter = 7mm
#let column = (paper.width - margin.inside - margin.outside - gutter) / 2
#let column-height = paper.height - margin.top - margin.bottom
#let body-size = 9.8pt
#let accent = rgb(data.colour)
#let several = data.games.len() > 1
#let chapter-level = if several { 2 } else { 1 }

#let page-of(id) = context {
  let found = query(label(id))
  let number = if found == () { "00" } else { str(found.first().location().page()) }
  if steady {
    // Every number takes the room of the longest, most of it from the space before.
    let widest = measure("0" * str(counter(page).final().first()).len()).width
    box(width: widest - 0.15em, align(right, box(width: measure(number).width, number)))
  } else { number }
}
#let cite(id, body, with-page) = link(label(id), { body; if with-page [ (p.~#page-of(id))] })
// Measured without real page numbers, as waiting for them would cost more layout passes.
#let cite-any-page(id, body, with-page) = { body; if with-page [ (p.~00)] }
#let look(colour) = look-of(colour, body-size, column, level: chapter-level + 2) + (cite: cite)

#let running-head = context {
  let at = here().page()
  let marks = query(<running>).filter(mark => mark.location().page() <= at)
  if marks == () or (marks.last().location().page() == at and marks.last().value.opens) { return }
  let (game, name, colour) = marks.last().value
  let sides = (small-caps(name, fill: colour, weight: "semibold"), h(1fr), small-caps(game, fill: muted))
  set text(size: 9pt)
  block(width: 100%, stroke: (bottom: hairline), inset: (bottom: 5pt), (if calc.odd(at) { sides.rev() } else { sides }).join())
}
#let running(game, name, colour, opens: true) = [#metadata((game: game, name: name, colour: colour, opens: opens))<running>]

#let running-foot = context {
  let at = here().page()
  let sides = (text(size: 10pt, weight: "bold", str(at)), h(1fr), text(size: 7.5pt, fill: muted, data.address))
  (if calc.odd(at) { sides.rev() } else { sides }).join()
}

#let banner(name, colour, level: 1, above: none, below: none, outlined: true) = {
  set par(justify: false)
  block(width: 100%, below: 0pt, {
    if above != none { block(below: 9pt, small-caps(above, size: 11pt, fill: muted)) }
    heading(level: level, outlined: outlined, bookmarked: true, text(size: 27pt, weight: "semibold", fill: colour, name))
    block(above: 11pt, below: 0pt, line(length: 100%, stroke: 1.6pt + colour))
    block(above: 2.2pt, below: 0pt, line(length: 100%, stroke: 0.4pt + colour))
    if below != none { block(above: 10pt, text(style: "italic", below)) }
  })
}
#let across(body) = place(top, scope: "parent", float: true, clearance: 18pt, body)

#let table-key(it, number) = it.id + " table " + str(number)

#let entry(it, target: none, cite: cite) = {
  let colour = rgb(it.colour)
  let name = text(size: 12.5pt, weight: "bold", fill: colour, it.name)
  block(width: 100%, sticky: true, below: 6pt, inset: (bottom: 3.5pt), stroke: (bottom: 0.6pt + colour), {
    set par(justify: false, leading: 0.4em)
    set text(dir: direction(it))
    grid(
      columns: (1fr, auto), column-gutter: 6pt, align: bottom,
      if target == none { name } else [#heading(level: chapter-level + 1, name)#target],
      stamps(it, colour) + small-caps(it.kind, size: 8pt, fill: muted),
    )
  })
  let pointer(number) = cite(table-key(it, number), [See the table across the page], true)
  draw(it.body, look(it.colour) + (cite: cite, pointer: pointer))
  // Placed, so that it takes no room and can never be left alone at the top of a column.
  place(dy: 6pt, block(width: column, text(size: smallest, fill: muted, {
    if it.noted { cite(it.id + " notes", [Notes], true) }
    h(1fr)
    linked(it.url, it.path)
  })))
}
#let entry-gap = 25pt

// Typst fills one column before the next, so a chapter's last page is evened out here. Only
// positions before the break are read, which the break itself cannot move.
#let balancing-break(entries, heights, key) = {
  let ends = query(label(key)).map(mark => mark.location().position())
  if steady or ends.len() != entries.len() { return none }
  let first = ends.position(end => end.page == ends.last().page)
  if ends.at(first).x > paper.width / 2 - gutter { return none }
  // A break from an earlier pass may have begun this page, which goes away without it.
  let bottom = margin.top + column-height
  if first > 0 and ends.at(first - 1).y + entry-gap + heights.at(first) < bottom { return none }
  let opener = query(label(key + " opener"))
  let top = margin.top
  if opener != () and opener.first().location().page() == ends.last().page { top = opener.first().location().position().y }
  let room = bottom - top
  let left = ends.at(first).y - top
  let right = heights.slice(first + 1).map(height => height + entry-gap).sum(default: 0pt)
  let (best, tallest) = (none, room - 24pt)
  for at in range(first + 1, entries.len()) {
    let taller = calc.max(left, right - entry-gap)
    if taller <= tallest { (best, tallest) = (at, taller) }
    left += heights.at(at) + entry-gap
    right -= heights.at(at) + entry-gap
  }
  best
}

#let entries(all, key, balance: true) = context {
  let heights = all.map(it => measure(entry(it, cite: cite-any-page), width: column).height)
  // A table across the page takes room that the balancing does not know of.
  let turn = if balance and all.all(it => it.wide == ()) { balancing-break(all, heights, key) }
  for (at, it) in all.enumerate() {
    if at == turn { colbreak(weak: true) }
    block(above: entry-gap, below: 0pt, width: 100%, breakable: heights.at(at) > 0.42 * column-height, {
      entry(it, target: label(it.id))
      [#metadata(none)#label(key)]
    })
    for (number, node) in it.wide.enumerate() {
      place(bottom, scope: "parent", float: true, clearance: 20pt, {
        [#metadata(none)#label(table-key(it, number))]
        wide-table(it.name, node, look(it.colour) + (width: 2 * column + gutter))
      })
    }
  }
}

#let chapter(game, it, number, key) = {
  let colour = rgb(game.colour)
  let text-of(size, width) = if it.text != () { draw(it.text, look(game.colour) + (size: size, width: width, level: chapter-level + 1)) }
  if not game.runs-on {
    pagebreak(weak: true)
    across(banner(it.name, colour, level: chapter-level, above: [Chapter #number], below: text-of(11pt, 2 * column)))
    running(game.name, it.name, colour)
    [#metadata(none)#label(key + " opener")]
  } else {
    block(above: 32pt, below: -8pt, sticky: true, {
      set par(justify: false, leading: 0.4em)
      heading(level: chapter-level, text(size: 18pt, weight: "semibold", fill: colour, it.name))
      if game.whole {
        running(game.name, it.name, colour, opens: false)
        if it.text != () { block(above: 9pt, emph(text-of(body-size, column))) }
      }
    })
  }
  entries(it.entries, key, balance: not game.runs-on)
}

#let title-page = page(margin: 0pt, columns: 1, header: none, footer: none, {
  set align(center)
  set par(justify: false, leading: 0.4em)
  let game = data.games.first()
  let light = on-solid(accent)
  let (width, height) = (paper.width - 24mm, paper.height * 0.68)
  let art = if data.cover == "" { 0mm } else { height - 54mm }
  if art > 0mm { place(top + left, dx: 12mm, dy: 12mm, image(data.cover, width: width, height: art, fit: "cover", alt: "Cover of " + data.title)) }
  place(top + left, dx: 12mm, dy: 12mm + art, block(
    width: width, height: height - art, fill: solid(accent), inset: 3mm,
    block(width: 100%, height: 100%, stroke: 0.7pt + light, inset: (x: 14mm), align(center + horizon, {
      if art == 0mm { emblem(52mm, light, weight: 1.3pt) }
      let is-long = data.title.len() > if art == 0mm { 40 } else { 22 }
      block(above: 18mm, title(text(size: if is-long { 28pt } else { 42pt }, weight: "semibold", fill: light, data.title)))
      if art == 0mm { block(above: 11mm, line(length: 26mm, stroke: 0.7pt + light)) }
      block(above: 8mm, small-caps(size: 15pt, fill: light, tracking: 0.16em, if data.games.all(game => game.whole) [Rulebook] else [Selected rules]))
    })),
  ))
  place(top + center, dy: paper.height * 0.68 + 26mm, block(width: 130mm, {
    set text(size: 14pt, style: "italic")
    set par(leading: 0.55em)
    if several { data.games.map(game => game.name).join("  ·  ") }
    else { draw(game.summary, look(game.colour) + (size: 14pt, cite: none)) }
  }))
  place(bottom + center, dy: -18mm, block(width: 170mm, {
    if data.site != data.title { block(below: 8pt, small-caps(data.site, size: 12pt, fill: accent)) }
    text(size: 9pt, fill: muted, colophon)
  }))
})

// Columns of even length, when the whole fits on one page.
#let even-columns(count, body) = context {
  let width = (2 * column + gutter - (count - 1) * gutter) / count
  let height = measure(body, width: width).height / count + 30pt
  block(above: 18pt, height: if not steady and height < column-height - 80pt { height } else { auto }, columns(count, body))
}

#let contents = {
  banner([Contents], accent, outlined: false)
  running(data.title, [Contents], accent)
  set par(justify: false)
  show outline.entry: it => {
    let depth = it.level - chapter-level
    let major = depth <= 0 or it.element.has("label") == false
    // A heading's body carries the size that it has on its page.
    let name = it.element.body.child
    let line = link(it.element.location(), [#name #box(width: 1fr, if not major { text(fill: muted, repeat(gap: 2.5pt, justify: false)[.]) }) #it.page()])
    if major {
      block(above: 14pt, below: 6pt, sticky: true, text(size: if depth < 0 { 14pt } else { 11pt }, weight: "bold", fill: accent, line))
    } else { block(spacing: 5pt, text(size: 9.5pt, line)) }
  }
  let lines = data.games.map(game => game.chapters.map(chapter => chapter.entries.len() + 2)).flatten().sum(default: 0)
  even-columns(if lines > 110 { 3 } else { 2 }, outline(title: none))
}

#let index = {
  banner([Index], accent)
  running(data.title, [Index], accent)
  set par(justify: false, hanging-indent: 1em, leading: 0.42em, spacing: 0.5em)
  set text(size: 9pt)
  even-columns(3, for (letter, lines) in data.index {
    block(above: 12pt, below: 5pt, sticky: true, text(size: 12pt, weight: "bold", fill: accent, letter))
    for line in lines {
      par(link(label(line.entry), {
        if line.alias { emph(line.name) } else { line.name }
        if line.which != "" { text(fill: muted, " (" + line.which + ")") }
        [,~#page-of(line.entry)]
      }))
    }
  })
}

#let back-matter() = {
  let games = data.games.filter(game => game.notes != () or game.terms != ())
  if games == () { return }
  let has(part) = games.any(game => game.at(part) != ())
  let name = if not has("notes") [Terms] else if has("terms") [Terms and notes] else [Editor’s notes]
  let about = if has("notes") [Where the source is silent or needs a reading. A raised letter in a rule marks the clause that a note concerns.]
  let under(title, colour, body, target: none) = {
    [#block(above: 11pt, below: 5pt, sticky: true, text(weight: "bold", fill: rgb(colour), title))#target]
    draw(body, look(colour) + (size: 9pt, dense: true))
  }
  page(columns: 1, {
    banner(name, accent, below: about)
    running(data.title, name, accent)
    set par(justify: false)
    even-columns(2, for game in games {
      if several { block(above: 16pt, sticky: true, small-caps(game.name, size: 11pt, fill: muted)) }
      if game.terms != () { under([Terms], game.colour, game.terms) }
      for it in game.notes { under(cite(it.id, it.name, true), it.colour, it.body, target: label(it.id + " notes")) }
    })
  })
}

#let introduction(game, name, outlined: true) = {
  banner(name, rgb(game.colour), outlined: outlined)
  block(above: 18pt, width: 130mm, draw(game.text, look(game.colour) + (size: 11.5pt, width: 130mm, level: 2)))
}

// The back of the title page: what the game is, and who made it.
#let imprint = {
  set par(justify: false)
  let game = data.games.first()
  if not several and game.text != () { introduction(game, [About this game], outlined: false) }
  v(1fr)
  block(above: 24pt, below: 9pt, sticky: true, heading(level: 1, outlined: false, bookmarked: true, text(size: 14pt, weight: "semibold", fill: accent)[Credits]))
  set text(size: 9pt)
  block(width: 130mm, {
    for game in data.games.filter(game => game.credits != ()) {
      if several { block(above: 12pt, below: 6pt, sticky: true, strong(game.name)) }
      draw(game.credits, look(game.colour) + (size: 9pt, level: 2))
    }
    par[From #data.site.]
    if data.url != "" { par[Every entry has a page under #link(data.url, data.address), at the address printed below it.] }
    if data.edition != "" { par[#data.edition.] }
  })
}

#show: product.with("Rulebook")
#set text(size: body-size)
#set par(justify: true)
#set columns(gutter: gutter)
#set page(..paper, margin: margin, columns: 2, header: running-head, footer: running-foot)

#title-page
#page(columns: 1, imprint)
#page(columns: 1, contents)
#for (place, game) in data.games.enumerate() {
  let colour = rgb(game.colour)
  if game.whole or place == 0 or data.games.at(place - 1).whole { pagebreak(weak: true) }
  if game.whole and several {
    page(columns: 1, {
      running(game.name, game.name, colour)
      introduction(game, game.name)
    })
  } else if not game.whole {
    running(data.title, [Selected rules], accent, opens: false)
    if several { block(above: 30pt, below: -14pt, sticky: true, heading(level: 1, text(size: 11pt, fill: muted, game.name))) }
  }
  for (at, it) in game.chapters.enumerate() { chapter(game, it, at + 1, "end " + str(place) + " " + str(at)) }
}
#back-matter()
#page(columns: 1, index)

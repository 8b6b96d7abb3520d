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

// Where links to `id` lead. A part has no labels, as most targets are in other parts.
#let anchor(item, id) = if part == none [#metadata(none)#label(id)] else {
  mark(item, id: id)
  if id in part.places { context assert(page-number() == part.places.at(id).page, message: id + " has moved") }
}
#let link-to(id, body) = if part == none { link(label(id), body) } else if id in part.places { link(part.places.at(id).url, body) } else { body }
#let page-of(id) = context {
  let found = if part == none { query(label(id)).map(each => each.location().page()).at(0, default: none) } else { part.places.at(id, default: (page: none)).page }
  let number = if found == none { "00" } else { str(found) }
  if steady {
    // Every number takes the room of the longest, most of it from the space before.
    let widest = measure("0" * if part == none { str(counter(page).final().first()).len() } else { part.digits }).width
    box(width: widest - 0.15em, align(right, box(width: measure(number).width, number)))
  } else { number }
}
#let cite(id, body, with-page) = link-to(id, { body; if with-page [ (p.~#page-of(id))] })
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
  block(width: 100%, stroke: (bottom: hairline), inset: (bottom: 5pt), (if calc.odd(page-number()) { sides.rev() } else { sides }).join())
}
#let running(game, name, colour, opens: true) = [#metadata((game: game, name: name, colour: colour, opens: opens))<running>]

#let running-foot = context {
  let at = page-number()
  let sides = (text(size: 10pt, weight: "bold", str(at)), h(1fr), text(size: 7.5pt, fill: muted, data.address))
  (if calc.odd(at) { sides.rev() } else { sides }).join()
}

#let banner(name, colour, level: 1, above: none, below: none, outlined: true, target: none) = {
  set par(justify: false)
  block(width: 100%, below: 0pt, {
    target
    if above != none { block(below: 9pt, small-caps(above, size: 11pt, fill: muted)) }
    heading(level: level, outlined: outlined, bookmarked: true, text(size: 27pt, weight: "semibold", fill: colour, name))
    block(above: 11pt, below: 0pt, line(length: 100%, stroke: 1.6pt + colour))
    block(above: 2.2pt, below: 0pt, line(length: 100%, stroke: 0.4pt + colour))
    if below != none { block(above: 10pt, text(style: "italic", below)) }
  })
}
#let across(body) = place(top, scope: "parent", float: true, clearance: 18pt, body)

#let table-key(it, number) = it.id + " table " + str(number)

#let entry(it, is-placed: false, cite: cite) = {
  let colour = rgb(it.colour)
  let name = text(size: 12.5pt, weight: "bold", fill: colour, it.name)
  block(width: 100%, sticky: true, below: 6pt, inset: (bottom: 3.5pt), stroke: (bottom: 0.6pt + colour), {
    set par(justify: false, leading: 0.4em)
    set text(dir: direction(it))
    if is-placed { anchor(it, it.id) }
    grid(
      columns: (1fr, auto), column-gutter: 6pt, align: bottom,
      if is-placed { heading(level: chapter-level + 1, name) } else { name },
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
      entry(it, is-placed: true)
      [#metadata(none)#label(key)]
      mark(it)
    })
    for (number, node) in it.wide.enumerate() {
      place(bottom, scope: "parent", float: true, clearance: 20pt, {
        anchor(it, table-key(it, number))
        wide-table(it.name, node, look(it.colour) + (width: 2 * column + gutter))
      })
    }
  }
}

// If so, its page already holds what `resume` gave, and a break would leave that page blank.
#let starts-part(section) = section.id == data.sections.first().at("id", default: none)

#let chapter(game, it) = {
  let colour = rgb(game.colour)
  let target = anchor(it.items.first(), it.id)
  let text-of(size, width) = if it.text != () { draw(it.text, look(game.colour) + (size: size, width: width, level: chapter-level + 1)) }
  if not is-continued(it) and not game.runs-on {
    if not starts-part(it) { pagebreak(weak: true) }
    across(banner(it.name, colour, level: chapter-level, above: [Chapter #it.number], below: text-of(11pt, 2 * column), target: target))
    running(game.name, it.name, colour)
    [#metadata(none)#label(it.id + " end opener")]
  } else if not is-continued(it) {
    block(above: 32pt, below: -8pt, sticky: true, {
      set par(justify: false, leading: 0.4em)
      target
      heading(level: chapter-level, text(size: 18pt, weight: "semibold", fill: colour, it.name))
      if game.whole {
        running(game.name, it.name, colour, opens: false)
        if it.text != () { block(above: 9pt, emph(text-of(body-size, column))) }
      }
    })
  }
  entries(it.items, it.id + " end", balance: not game.runs-on)
}

#let title-page(it) = page(margin: 0pt, columns: 1, header: none, footer: none, {
  mark(it)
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

// A section in columns of its own, under a title.
#let listing(section, name, count, body, about: none, outlined: true) = page(columns: 1, {
  set par(justify: false)
  running(data.title, name, accent, opens: not is-continued(section))
  if is-continued(section) { carry-on(1) } else {
    banner(name, accent, below: about, outlined: outlined, target: anchor(section.items.first(), section.type))
  }
  even-columns(count, body)
})

#let contents-line(depth, name, number, linked) = {
  let line = linked[#name #box(width: 1fr, if depth > 0 { text(fill: muted, repeat(gap: 2.5pt, justify: false)[.]) }) #number]
  if depth > 0 { return block(spacing: 5pt, text(size: 9.5pt, line)) }
  block(above: 14pt, below: 6pt, sticky: true, text(size: if depth < 0 { 14pt } else { 11pt }, weight: "bold", fill: accent, line))
}

#let contents(section) = listing(section, [Contents], if section.is-long { 3 } else { 2 }, outlined: false, {
  // An outline is tagged as a table of contents, but it can list only the headings of its own part.
  if part == none {
    // A heading's body carries the size that it has on its page.
    show outline.entry: it => contents-line(it.level - chapter-level, it.element.body.child, it.page(), link.with(it.element.location()))
    outline(title: none)
  } else {
    for it in section.items {
      contents-line(it.level - chapter-level, it.name, page-of(it.id), line => mark(it) + link-to(it.id, line))
    }
  }
})

#let index(section) = listing(section, [Index], 3, {
  set par(hanging-indent: 1em, leading: 0.42em, spacing: 0.5em)
  set text(size: 9pt)
  for it in section.items {
    if it.letter != "" { block(above: 12pt, below: 5pt, sticky: true, text(size: 12pt, weight: "bold", fill: accent, it.letter)) }
    par(link-to(it.entry, {
      mark(it)
      if it.alias { emph(it.name) } else { it.name }
      if it.which != "" { text(fill: muted, " (" + it.which + ")") }
      [,~#page-of(it.entry)]
      mark(it)
    }))
  }
})

#let notes(section) = {
  let about = if section.has-notes [Where the source is silent or needs a reading. A raised letter in a rule marks the clause that a note concerns.]
  listing(section, section.name, 2, about: about, for it in section.items {
    if it.heading != "" { block(above: 16pt, sticky: true, small-caps(it.heading, size: 11pt, fill: muted)) }
    block(above: 11pt, below: 5pt, sticky: true, {
      if "id" in it { anchor(it, it.id + " notes") } else { mark(it) }
      text(weight: "bold", fill: rgb(it.colour), if "id" in it { cite(it.id, it.name, true) } else [Terms])
    })
    draw(it.body, look(it.colour) + (size: 9pt, dense: true))
    mark(it)
  })
}

#let introduction(game, name, ..how) = {
  banner(name, rgb(game.colour), ..how)
  block(above: 18pt, width: 130mm, draw(game.text, look(game.colour) + (size: 11.5pt, width: 130mm, level: 2)))
}

// The back of the title page: what the game is, and who made it.
#let imprint(it) = {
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
    mark(it)
  })
}

#let opening(section) = {
  let (game, (it,)) = (data.games.at(section.game), section.items)
  let colour = rgb(game.colour)
  let is-apart = section.game == 0 or game.whole or data.games.at(section.game - 1).whole
  if is-apart and not starts-part(section) { pagebreak(weak: true) }
  if game.whole and several {
    page(columns: 1, {
      running(game.name, game.name, colour)
      introduction(game, game.name, target: anchor(it, section.id))
      mark(it)
    })
  } else if not game.whole {
    running(data.title, [Selected rules], accent, opens: false)
    if several { block(above: 30pt, below: -14pt, sticky: true, anchor(it, section.id) + heading(level: 1, text(size: 11pt, fill: muted, game.name))) }
  }
}

// What a part that begins among the chapters would have had from the pages before it.
#let resume(section) = {
  let game = data.games.at(section.game)
  let is-begun = section.type == "chapter" and (is-continued(section) or game.runs-on)
  carry-on(if section.type == "opening" { 0 } else { chapter-level - int(not is-continued(section)) })
  if not game.whole { running(data.title, [Selected rules], accent, opens: false) }
  else if is-begun { running(game.name, section.name, rgb(game.colour), opens: false) }
}

#show: product.with("Rulebook")
#set text(size: body-size)
#set par(justify: true)
#set columns(gutter: gutter)
#set page(..paper, margin: margin, binding: if calc.odd(pages-before) { right } else { left }, columns: 2, header: running-head, footer: running-foot)

#for (at, section) in data.sections.enumerate() {
  if at == 0 and "game" in section { resume(section) }
  if section.type == "front" {
    title-page(section.items.first())
    page(columns: 1, imprint(section.items.first()))
  } else if section.type == "chapter" { chapter(data.games.at(section.game), section) }
  else { (contents: contents, opening: opening, notes: notes, index: index).at(section.type)(section) }
}

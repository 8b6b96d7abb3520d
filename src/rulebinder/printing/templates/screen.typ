// The GM screen: a landscape page for each panel, in the largest type that holds it.

#import "passages.typ": *

#let margin = (x: 9mm, top: 21mm, bottom: 12mm)
#let gutter = 5mm
#let across = paper.height - 2 * margin.x
#let column = (across - 2 * gutter) / 3
#let page-room = paper.width - margin.top - margin.bottom
#let sizes = (11, 10.5, 10, 9.5, 9, 8.5, 8, 7.75, 7.5, 7.25, 7).map(size => size * 1pt)

#let entry(it, size) = {
  let look = look-of(it.colour, size, column, level: 3, dense: true)
  block(width: 100%, sticky: true, below: 0.55 * size, inset: (bottom: 0.3 * size), stroke: (bottom: 0.7pt + look.colour), {
    mark(it)
    set text(dir: direction(it))
    let name = heading(level: 2, text(size: size * 1.25, weight: "bold", fill: look.colour, it.name))
    if it.stamps == () { name } else { grid(columns: (1fr, auto), align: bottom, name, stamps(it, look.colour)) }
  })
  draw(it.body, look + (pointer: _ => [See its table, across the panel.]))
  mark(it)
}

// Where to start the second and third columns so that the tallest is shortest, and its height.
#let divide(heights, gap) = {
  let tops = heights.fold((0pt,), (tops, height) => tops + (tops.last() + height + gap,))
  let best = (height: tops.last() - gap, turns: ())
  for second in range(1, heights.len()) {
    for third in range(second + 1, heights.len() + 1) {
      let height = calc.max(tops.at(second), tops.at(third) - tops.at(second), tops.last() - tops.at(third)) - gap
      if height <= best.height { best = (height: height, turns: (second, third)) }
    }
  }
  best
}

#let lead(panel, size, width) = emph(draw(panel.text, look-of(panel.colour, size, width, dense: true)))

#let fill-panel(panel) = context {
  let wide = for it in panel.items { it.wide.map(node => mark(it) + wide-table(it.name, node, look-of(it.colour, 7.5pt, across, dense: true))) }
  // Tables that would leave the columns little room go on to the next page.
  let taken = wide.map(table => measure(table, width: across).height + gutter).sum(default: 0pt)
  let shares = taken < 0.75 * page-room
  let room = page-room - if shares { taken } else { 0pt }
  let float-tables() = for table in wide { place(bottom, scope: "parent", float: true, clearance: gutter, table) }
  if shares { float-tables() }
  let pieces(size) = {
    if panel.text != () and not is-continued(panel) { (lead(panel, size, column),) }
    panel.items.map(it => entry(it, size))
  }
  let heights(size) = pieces(size).map(piece => measure(piece, width: column).height)
  let total(size) = heights(size).sum() + 1.4 * size * heights(size).len()
  let least = total(smallest)
  // A panel that is split between parts runs over pages, and so has the smallest type in each.
  let possible = sizes.filter(size => "split" not in panel and least * (size / smallest) <= 3 * room)
  // Whole entries in each column read best. They may cost a little size, but not much.
  let whole = possible.find(size => total(size) <= 3 * room and divide(heights(size), 1.4 * size).height <= room)
  let flowing = possible.find(size => total(size) <= 2.82 * room)
  if whole != none and flowing != none and whole < calc.min(flowing - 1pt, 8.5pt) { whole = none }
  let size = (whole, flowing, smallest).find(size => size != none)
  let turns = if whole != none { divide(heights(size), 1.4 * size).turns } else { () }
  for (at, (piece, height)) in pieces(size).zip(heights(size)).enumerate() {
    if at in turns { colbreak(weak: true) }
    block(width: 100%, above: 1.4 * size, below: 0pt, breakable: height > 0.14 * room, piece)
  }
  if not shares { float-tables() }
}

// A kind's table, in the largest type that holds it on one page: in one column or, if narrow, two.
#let fill-with-table(panel) = context {
  let (it,) = panel.items
  let width(count) = (across - (count - 1) * gutter) / count
  let whole(size, count) = {
    if panel.text != () { lead(panel, size, width(count)) }
    draw(it.table, look-of(panel.colour, size, width(count), dense: true))
  }
  let height(size, count) = measure(whole(size, count), width: width(count)).height
  let count = if it.narrow and height(9pt, 1) > page-room { 2 } else { 1 }
  // The second column repeats the head, and a row cannot be split between the two.
  let room = if count == 2 { 1.86 * page-room } else { page-room }
  let least = height(smallest, count)
  let size = sizes.find(size => least * (size / smallest) <= 1.1 * room and height(size, count) <= room)
  columns(count, mark(it) + whole(if size == none { 7.5pt } else { size }, count) + mark(it))
}

#let band(panel, name) = {
  let colour = rgb(panel.colour)
  set text(fill: on-solid(colour))
  block(width: across, height: 9mm, fill: solid(colour), stroke: if save-ink { (bottom: 1.5pt + colour) }, inset: (x: if save-ink { 0mm } else { 3mm }), grid(
    columns: (1fr, auto), rows: 100%, align: horizon,
    name, small-caps(size: 10pt)[#panel.game #h(0.6em) #panel.number/#data.panels],
  ))
}

#show: product.with("GM screen")
#set columns(gutter: gutter)
#set par(leading: 0.48em)

#for panel in data.sections {
  let is-table = "table" in panel.items.first()
  let name = text(size: 15pt, weight: "bold", panel.name)
  let footer = align(right, text(size: smallest, fill: muted, (data.address, data.edition).filter(part => part != "").join("  ·  ")))
  page(
    width: paper.height, height: paper.width, margin: margin, columns: if is-table { 1 } else { 3 },
    header: band(panel, name), header-ascent: 4mm, footer: footer, footer-descent: 3mm,
    {
      // The title band repeats on each page, so it is no heading. This one makes the bookmark.
      if is-continued(panel) { carry-on(1) } else { unseen-heading(1, panel.name) }
      if is-table { fill-with-table(panel) } else { fill-panel(panel) }
    },
  )
}

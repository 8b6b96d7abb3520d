// Cards, several to a sheet. Text shrinks to the smallest type, and then goes on to more cards.
// They are set on A4, and keep within the part of it that a Letter sheet with the same centre has.

#import "passages.typ": *

#let size = (width: data.width * 1mm, height: data.height * 1mm)
#let across = calc.floor((paper.width - 16mm) / size.width)
#let down = calc.floor((paper.height - 14mm) / size.height)
#let origin = (x: (paper.width - across * size.width) / 2, y: (paper.height - down * size.height) / 2)

#let border = 2.5mm  // left white, so that a cut a little off still looks right
#let padding = 2mm
#let panel = (width: size.width - 2 * border, height: size.height - 2 * border)
#let column = panel.width - 2 * padding
#let sizes = (9.5pt, 9pt, 8.5pt, 8pt, 7.5pt, smallest)
#let code-size = 13mm

#let head(card, number, count) = {
  let colour = rgb(card.colour)
  let name = text(size: if card.name.len() > 24 { 9.5pt } else { 11.5pt }, weight: "bold", fill: on-solid(colour), card.name)
  block(width: panel.width, inset: (x: padding, y: 1.7mm), fill: solid(colour), radius: (top: 2mm), stroke: (bottom: 0.6pt + colour), {
    set par(leading: 0.35em)
    set text(dir: direction(card))
    if number == 1 { heading(level: 1, name) } else { heading(level: 1, outlined: false, bookmarked: false, name) }
    set text(size: smallest, fill: on-solid(colour))
    block(above: 1.5mm, grid(
      columns: (1fr, auto),
      stamps(card, on-solid(colour)) + (card.kind, card.game).filter(part => part != "").join(" · "),
      box(width: 9mm, align(end, if count > 1 { strong[#number/#count] })),
    ))
  })
}

#let foot(card) = block(width: panel.width, inset: (x: padding, bottom: 1.6mm), {
  set par(leading: 0.3em)
  set text(size: smallest, fill: muted)
  linked(card.url, [#data.address.replace(regex("^https?://"), "")#if data.address != "" { linebreak() }#card.path])
})

#let body(card, nodes, type-size) = block(width: column, draw(nodes, look-of(card.colour, type-size, column, dense: true)))
#let code(card, width) = image(bytes(card.code), format: "svg", width: width, alt: "QR code for " + card.url)

// The faces of one entry: what each holds, in what size, and whether a QR code fits below.
#let faces(card) = {
  let room = panel.height - measure(head(card, 1, 1)).height - measure(foot(card)).height - 2 * padding
  let height(nodes, type-size) = measure(body(card, nodes, type-size)).height
  let edges = card.body.fold((0,), (edges, node) => edges + (edges.last() + node.size,))
  let total = edges.last()
  let (pieces, start, guess) = ((), 0, 32)
  while start < total {
    // Measuring is most of a card's cost, so the search steps out from the last face's length.
    let (low, high, step) = (start, total + 1, 1)
    let end = calc.min(start + guess, total)
    while high - low > 1 {
      let found = height(excerpt(card.body, start, end), smallest)
      if found <= room { low = end } else { high = end }
      // First as far as the height suggests, then in growing steps, and last by halves.
      let suggested = calc.max(low + 1, calc.min(high - 1, start + int((end - start) * (room / calc.max(found, 1pt)))))
      let next = if step == 1 { suggested } else if found <= room { end + step - 1 } else { end - step + 1 }
      end = if low < next and next < high { next } else { calc.quo(low + high, 2) }
      step *= 2
    }
    guess = low - start
    assert(low > start, message: "a line of " + card.id + " is too tall for a card")
    if low < total {
      // End with a whole block, if little room is lost.
      let edge = edges.filter(edge => start < edge and edge <= low).at(-1, default: none)
      if edge != none and edge < low and height(excerpt(card.body, start, edge), smallest) > 0.85 * room { low = edge }
    }
    while low < total and low > start + 1 and ends-in-heading(excerpt(card.body, start, low)) { low -= 1 }
    pieces.push(excerpt(card.body, start, low))
    start = low
  }
  if pieces == () { pieces = ((),) }
  // Height grows at least as fast as the type does, which saves measuring most sizes.
  let holds(nodes, to, room) = height(nodes, smallest) * (to / smallest) <= room and height(nodes, to) <= room
  let fitting(reserved) = sizes.find(to => (
    pieces.slice(0, -1).all(nodes => holds(nodes, to, room)) and holds(pieces.last(), to, room - reserved)
  ))
  let with-code = if card.code != "" { fitting(code-size + padding) }
  let type-size = if with-code != none and with-code >= 8pt { with-code } else { fitting(0pt) }
  pieces.enumerate(start: 1).map(((number, nodes)) => (
    card: card, number: number, count: pieces.len(), nodes: nodes, size: type-size,
    coded: card.code != "" and number == pieces.len() and height(nodes, type-size) + code-size + padding <= room,
  ))
}

#let front(face) = block(..panel, radius: 2mm, stroke: 0.6pt + rgb(face.card.colour), {
  set block(spacing: 0pt)
  mark(face.card)
  head(face.card, face.number, face.count)
  pad(padding, body(face.card, face.nodes, face.size))
  place(bottom, {
    if face.coded { block(width: 100%, inset: (right: padding, bottom: 1.5mm), align(right, code(face.card, code-size))) }
    foot(face.card)
  })
})

#let back(face) = {
  let card = face.card
  let colour = rgb(card.colour)
  let light = on-solid(colour)
  block(..panel, radius: 2mm, fill: solid(colour), inset: 1.8mm, block(
    width: 100%, height: 100%, radius: 1mm, stroke: 0.5pt + light, inset: 3mm,
    align(center + horizon, {
      set text(fill: light)
      set par(leading: 0.4em)
      set block(spacing: 3.5mm)
      block(small-caps(card.game, size: 9pt))
      block(emblem(20mm, light, weight: 0.7pt))
      block(text(size: if card.name.len() > 30 { 9pt } else { 12pt }, weight: "bold", card.name))
      if face.count > 1 { block(text(size: 8pt)[#face.number/#face.count]) }
      if card.code != "" { block(fill: white, inset: 1.6mm, radius: 0.6mm, code(card, code-size)) }
    }),
  ))
}

#let cut-marks = {
  let pen = 0.3pt + black
  let xs = range(across + 1).map(at => origin.x + at * size.width)
  let ys = range(down + 1).map(at => origin.y + at * size.height)
  // Each corner has a cross, as a printer may not reach the edge of the sheet.
  for x in xs {
    for y in ys {
      let reach(at, edge) = if at == edge { 3.5mm } else { 1.2mm }
      place(line(start: (x - reach(x, xs.first()), y), end: (x + reach(x, xs.last()), y), stroke: pen))
      place(line(start: (x, y - reach(y, ys.first())), end: (x, y + reach(y, ys.last())), stroke: pen))
    }
  }
}

// Words go at the sides, outside the marks, as Letter has no room above or below.
#let in-margin(side, body) = {
  let inward = if side == left { 1 } else { -1 }
  place(side + horizon, dx: inward * (origin.x - 5.8mm), rotate(-90deg, reflow: true, body))
}
#let margin-note = in-margin(left, text(
  size: smallest, fill: muted, (data.title, data.address, data.edition).filter(part => part != "").join("  ·  "),
))

#let sheet(faces, side, mirrored: false) = page(background: if not mirrored { cut-marks; margin-note }, {
  for (at, face) in faces.enumerate() {
    let x = calc.rem(at, across)
    let x = if mirrored { across - 1 - x } else { x }
    place(dx: origin.x + x * size.width + border, dy: origin.y + calc.quo(at, across) * size.height + border, side(face))
  }
})

#show: product.with("Cards")
#set page(..paper, margin: 0pt, foreground: warning(in-margin.with(right)))
#set par(leading: 0.48em)

// A part ends with the last full sheet that parts no entry, and the next takes up the rest.
#let to-full-sheet(faces) = {
  let ends = range(across * down, faces.len() + 1, step: across * down)
  let end = ends.rev().find(end => faces.at(end - 1).number == faces.at(end - 1).count)
  if part != none and part.more and end != none { faces.slice(0, end) } else { faces }
}

#context for faces in to-full-sheet(data.sections.first().items.map(faces).flatten()).chunks(across * down) {
  sheet(faces, front)
  if data.backs { sheet(faces, back, mirrored: true) }
}

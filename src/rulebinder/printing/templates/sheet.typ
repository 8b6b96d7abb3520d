// The blank sheet: a game's fields in two columns, to fill in with a pencil.

#import "style.typ": *

#let margin = 13mm
#let gap = 4.5mm
#let column = paper.width / 2 - margin - 3.5mm
#let pen = 0.6pt + muted
#let writing = 6.4mm // the height of a line of handwriting

#let caption(words) = text(size: 8pt, weight: "semibold", words)
#let hint(words) = text(size: smallest, fill: muted, words)
#let blank(width, height, stroke) = pdf.artifact(box(width: width, height: height, stroke: stroke, radius: if type(stroke) == dictionary { 0pt } else { 1.5pt }))
#let ruled(width) = blank(width, writing, (bottom: pen))
#let tick(size, stroke: pen) = box(baseline: 18%, blank(size, size, stroke))

#let clock(segments) = pdf.artifact(box(width: 12mm, height: 12mm, {
  place(circle(radius: 6mm, stroke: pen))
  for at in range(segments) {
    place(line(start: (6mm, 6mm), length: 6mm, angle: at * 360deg / segments - 90deg, stroke: pen))
  }
}))

#let tracked(part, marks) = grid(
  columns: (26mm, 1fr), align: (horizon, horizon + right), column-gutter: 2mm,
  { caption(part.label); if part.hint != "" { linebreak(); hint(part.hint) } }, marks,
)

#let draw(part) = {
  let kind = part.at("is")
  if kind == "lines" and part.lines == 1 {
    grid(columns: (auto, 1fr), align: bottom, column-gutter: 2mm, caption(part.label), ruled(100%))
  } else if kind == "lines" {
    stack(if part.label != "" { caption(part.label) }, ..range(part.lines).map(_ => ruled(100%)))
  } else if kind == "ticks" {
    if part.label != "" { caption(part.label); h(3mm) }
    part.options.map(option => box({ tick(3.2mm); h(1.2mm); option })).join(h(3mm) + " ")
  } else if kind == "table" {
    if part.label != "" { block(below: 1.5mm, caption(part.label)) }
    table(
      columns: part.columns.map(column => if column.is-wide { 2fr } else { 1fr }),
      rows: (auto, writing), stroke: (_, y) => if y > 0 { pen }, inset: 1.5pt, align: bottom,
      table.header(..part.columns.map(column => hint(column.label))),
      ..range(part.lines * part.columns.len()).map(_ => []),
    )
  } else if kind == "note" {
    hint(part.label)
  } else if kind == "clock" {
    tracked(part, clock(part.size))
  } else if kind == "boxes" {
    // Where the size depends on the character, the player inks in as many as they have.
    let stroke = if part.is-sized { pen } else { stroke(paint: muted, thickness: 0.6pt, dash: "dotted") }
    tracked(part, range(part.size).map(_ => tick(4.4mm, stroke: stroke)).join(" "))
  } else if part.is-open {
    tracked(part, blank(100%, 8mm, pen))
  } else {
    tracked(part, grid(columns: (1fr, auto, 11mm), align: horizon, column-gutter: 1.5mm,
      blank(100%, 8mm, pen), hint[of], blank(100%, 8mm, pen)))
  }
}

// Boxes that follow one another share rows.
#let tiles(parts) = grid(
  columns: (1fr,) * if calc.rem(parts.len(), 4) == 0 { 4 } else { 3 }, gutter: 2mm,
  ..parts.map(part => stack(spacing: 1.3mm, blank(100%, 9mm, pen), caption(part.label), if part.hint != "" { hint(part.hint) })),
)

#let section(it, colour) = {
  block(below: 2.4mm, width: 100%, sticky: true, inset: (bottom: 3pt), stroke: (bottom: 0.9pt + colour), {
    heading(level: 2, text(size: 11pt, weight: "semibold", fill: colour, it.title))
  })
  let run = ()
  for part in it.parts + (none,) {
    if part != none and part.at("is") == "box" { run.push(part); continue }
    if run != () { block(spacing: 2.4mm, breakable: run.len() > 12, tiles(run)); run = () }
    if part != none { block(spacing: 2.4mm, breakable: false, draw(part)) }
  }
}

#show: product.with("Blank sheet")
#set text(size: 8.5pt)
#set par(leading: 0.4em)
#set columns(gutter: 7mm)

#for game in data.games {
  let colour = rgb(game.colour)
  let footer = hint((game.url, data.edition).filter(part => part != "").join("  ·  "))
  page(..paper, margin: (x: margin, top: margin, bottom: 16mm), columns: 2, footer: footer, {
    place(top, scope: "parent", float: true, clearance: 5mm, grid(
      columns: (1fr, 1fr), column-gutter: 7mm, align: bottom,
      heading(level: 1, text(size: 20pt, weight: "semibold", fill: colour, game.name)),
      draw(("is": "lines", label: "Name", lines: 1)),
    ))
    context {
      let bodies = game.sections.map(it => section(it, colour))
      let heights = bodies.map(body => measure(body, width: column).height + gap)
      let total = heights.sum(default: 0mm)
      // A sheet that fits in one column would leave the other empty, so it is split in the middle.
      let is-short = total < paper.height - 45mm
      for (at, body) in bodies.enumerate() {
        let before = heights.slice(0, at).sum(default: 0mm)
        if is-short and before >= total / 2 { colbreak(); is-short = false }
        block(above: gap, breakable: heights.at(at) > 90mm, body)
      }
      if is-short { colbreak() }
    }
    // Notes take what is left of the last column.
    block(above: gap, height: 1fr, layout(room => if room.height > 22mm {
      let lines = int((room.height - 9mm) / writing)
      section((title: "Notes", parts: ()), colour)
      block(above: 0pt, stack(..range(lines).map(_ => ruled(100%))))
    }))
  })
}

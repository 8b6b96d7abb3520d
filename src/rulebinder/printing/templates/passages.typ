// Draws the nodes that flow.py makes. Their strings are only ever shown, never evaluated.

#import "style.typ": *

#let styled(body, style, look) = {
  if style == "strong" { strong(body) }
  else if style == "emph" { emph(body) }
  else if style == "dice" { text(weight: "semibold", body) }
  else if style == "mark" { text(fill: look.colour, style: "italic", h(0.05em) + body) }
  else if style == "quiet" { text(fill: muted, body) }
  else if style == "strike" { strike(body) }
  else if style == "code" { text(font: ("DejaVu Sans Mono", ..data.fonts), size: smaller(look.size, 0.82), body) }
  else { text(size: smaller(look.size, 0.75), baseline: if style == "super" { -0.35em } else { 0.2em }, body) }
}

#let run(spans, look) = for span in spans {
  if type(span) == str { span } else {
    let body = span.styles.fold(span.text, (body, style) => styled(body, style, look))
    if "entry" in span and look.cite != none {
      (look.cite)(span.entry, text(fill: look.colour, body), "cite" in span)
    } else if "url" in span {
      link(span.url, text(fill: look.colour, body))
    } else { body }
  }
}

#let at-start(node, value) = if direction(node) == rtl { (right: value) } else { (left: value) }

#let gap(look) = look.size * if look.dense { 0.8 } else { 0.98 }

#let paragraph(node, look) = {
  let role = node.role
  let look = look + if role == "aside" { (size: smaller(look.size, 0.88)) }
  let body = [#run(node.parts.map(phrase => phrase.run).flatten(), look)]
  if role == "text" { return par(body) }
  set par(justify: false)
  set text(size: look.size)
  set text(fill: muted) if role in ("flavour", "aside")
  set text(style: "italic") if role in ("flavour", "aside", "trigger")
  set text(weight: "semibold") if role == "trigger"
  if role == "lead" { block(sticky: true, below: 0.7em, par(body)) }
  else if role == "aside" { block(sticky: true, par(leading: 0.45em, body)) }
  else { par(body) }
}

#let subheading(node, look) = block(above: gap(look) * 1.25, below: gap(look) * 0.75, sticky: true, heading(
  level: look.level, outlined: false, bookmarked: false,
  text(size: look.size, weight: "bold", fill: look.colour, run(node.run, look)),
))

// As a browser does: every column gets its longest word, and the rest goes to those that wrap.
#let column-widths(columns, measure) = {
  let least = columns.map(column => column.least).sum()
  let most = columns.map(column => column.most).sum()
  if most > measure {
    let share = calc.max(0, measure - least) / calc.max(most - least, 0.01)
    return columns.map(column => (column.least + (column.most - column.least) * share) * 1fr)
  }
  let grows(column) = not column.figures or columns.all(other => other.figures)
  let extra = (measure - most) / columns.filter(grows).len()
  let air = calc.min(extra / columns.len(), 1.2)
  let rest = extra - air * columns.len() / columns.filter(grows).len()
  columns.map(column => (column.most + air + if grows(column) { rest } else { 0 }) * 1fr)
}

#let tabulate(node, look) = {
  let needed = node.columns.map(column => column.least).sum()
  let size = calc.max(smallest, calc.min(look.size * 0.93, look.width / needed))
  let look = look + (size: size)
  let headed = node.head != ()
  set text(size: size, number-width: "tabular", dir: direction(node))
  set par(justify: false, leading: 0.45em)
  set table.cell(breakable: false)
  block(breakable: node.size > 6, table(
    columns: column-widths(node.columns, look.width / size),
    align: (x, y) => (if node.columns.at(x).figures { center } else { start }) + if headed and y == 0 { bottom } else { top },
    inset: (x: 0.4em, y: if look.dense { 0.32em } else { 0.42em }),
    fill: (x, y) => if headed and y == 0 { tint(look.colour, 20%) } else if calc.even(y) { tint(look.colour, 6%) },
    stroke: if save-ink { (bottom: hairline) },
    table.hline(stroke: 0.7pt + look.colour),
    ..if headed { (table.header(..node.head.map(cell => text(weight: "bold", [#run(cell, look)]))),) },
    ..node.parts.map(row => row.cells.map(cell => [#run(cell, look)])).flatten(),
    table.hline(stroke: 0.7pt + look.colour),
  ))
}

#let stats(node, look) = {
  let name(stat) = text(weight: "bold", fill: look.colour, run(stat.label, look))
  let lines = ()
  for stat in node.parts {
    if stat.short and lines != () and lines.last().last().short { lines.last().push(stat) } else { lines.push((stat,)) }
  }
  let look = look + (size: smaller(look.size, 0.95))
  set text(size: look.size)
  block(
    width: 100%, breakable: node.size > 12, inset: (x: 0.5em, y: if look.dense { 0.36em } else { 0.5em }),
    fill: tint(look.colour, 9%), stroke: if save-ink { (y: hairline) },
    {
      set par(justify: false, leading: 0.5em, spacing: 0.5em)
      for line in lines {
        let pairs = line.map(stat => if stat.value == () { name(stat) } else [#name(stat) #run(stat.value, look)])
        if line.len() == 1 { par(hanging-indent: 1em, pairs.first()) }
        else { par(pairs.map(box).join([ #h(0.9em, weak: true)])) }
      }
    },
  )
}

#let draw(nodes, look) = {
  set text(size: look.size)
  set par(spacing: gap(look))
  set block(spacing: gap(look))
  for node in nodes {
    set text(dir: direction(node))
    if node.type == "paragraph" { paragraph(node, look) }
    else if node.type == "heading" { subheading(node, look) }
    else if node.type == "table" { tabulate(node, look) }
    else if node.type == "stats" { stats(node, look) }
    else if node.type == "pointer" { par(text(style: "italic", fill: muted, (look.pointer)(node.table))) }
    else if node.type == "divider" { align(center, line(length: 30%, stroke: hairline)) }
    else if node.type == "picture" {
      layout(_ => {
        let shown = image(node.file, alt: node.alt)
        let (width, height) = measure(shown)
        let fit = calc.min(1, look.width / width, 0.7 * look.width / height)
        align(center, image(node.file, alt: node.alt, width: width * fit))
      })
    }
    else if node.type == "list" {
      let indent = if node.ordered { 1.5em } else { 0.9em }
      let inner = look + (width: look.width - indent.em * look.size)
      let items = node.parts
      let spacing = if look.dense { 0.62em } else { 0.72em }
      set par(justify: false)
      // The rest of an item from the card before has no marker.
      if "continued" in items.first() { block(inset: at-start(node, indent), below: spacing, draw(items.remove(0).parts, inner)) }
      if items == () { continue }
      if node.ordered {
        enum(spacing: spacing, ..items.map(item => enum.item(item.number, draw(item.parts, inner))))
      } else {
        list(spacing: spacing, marker: text(fill: look.colour, "•"), ..items.map(item => draw(item.parts, inner)))
      }
    }
    else if node.type == "box" and node.role == "odds" {
      draw(node.parts, look + (size: smaller(look.size, 0.85), colour: muted, dense: true))
    }
    else if node.type == "box" {
      let aside = node.role in ("notes", "examples")
      let inner = look + (width: look.width - 0.8 * look.size)
      if aside { inner.size = smaller(look.size, 0.9) }
      if node.role == "notes" { inner.colour = muted }
      let pen = (paint: inner.colour, thickness: 0.8pt, dash: if node.role == "notes" { "densely-dotted" })
      set par(justify: false, leading: 0.5em)
      block(width: 100%, inset: at-start(node, 0.8em) + (y: 0.15em), stroke: at-start(node, pen), draw(node.parts, inner + (dense: true)))
    }
  }
}

// A table that leaves its entry's column, under that entry's name.
#let wide-table(name, node, look) = block(width: 100%, breakable: false, {
  block(below: 0.5 * look.size, text(size: look.size, weight: "bold", fill: look.colour, name))
  tabulate(node, look)
})

// The leaves from `start` up to `end`, with the nodes that hold them.
#let excerpt(nodes, start, end) = {
  let (kept, at) = ((), 0)
  for node in nodes {
    if at >= start and at + node.size <= end { kept.push(node) }
    else if at < end and at + node.size > start {
      let parts = excerpt(node.parts, start - at, end - at)
      kept.push(node + (parts: parts) + if at < start { (continued: true) })
    }
    at += node.size
  }
  kept
}

#let ends-in-heading(nodes) = nodes != () and {
  let last = nodes.last()
  last.type == "heading" or last.at("role", default: none) == "lead" or ("parts" in last and ends-in-heading(last.parts))
}

// The handout: how a game differs from its bases, in two columns.

#import "passages.typ": *

#let margin = 16mm
#let gutter = 7mm
#let column = (paper.width - 2 * margin - gutter) / 2
#let body-size = 9.8pt

#let item(it, colour) = {
  mark(it)
  if it.name != "" {
    block(below: 5pt, width: 100%, sticky: it.body != (), {
      set text(dir: direction(it))
      grid(
        columns: (1fr, auto), column-gutter: 6pt, align: bottom,
        heading(level: 3, text(size: 11pt, weight: "bold", it.name)),
        small-caps(it.kind, size: 8pt, fill: muted),
      )
    })
  }
  draw(it.body, look-of(colour, body-size, column, level: 4, dense: true))
  mark(it)
}

#let opening(game, it) = {
  let colour = rgb(game.colour)
  place(top, scope: "parent", float: true, clearance: 14pt, block(width: 100%, {
    mark(it)
    block(below: 8pt, small-caps(game.name, size: 11pt, fill: muted))
    heading(level: 1, text(size: 24pt, weight: "semibold", fill: colour)[House rules])
    block(above: 10pt, below: 9pt, line(length: 100%, stroke: 1.4pt + colour))
    text(size: 10.5pt, style: "italic", it.lead)
  }))
  if it.is-empty [Nothing differs yet.]
}

#let changes(game, section) = {
  let colour = rgb(game.colour)
  if not is-continued(section) {
    block(above: 20pt, below: 8pt, width: 100%, sticky: true, inset: (bottom: 4pt), stroke: (bottom: 0.6pt + colour), {
      heading(level: 2, text(size: 14pt, weight: "semibold", fill: colour, section.title))
    })
  }
  for it in section.items {
    let body = item(it, game.colour)
    context block(above: 12pt, breakable: measure(body, width: column).height > 60mm, body)
  }
}

#let credits(game, it) = block(above: 22pt, {
  mark(it)
  text(fill: muted, draw(it.body, look-of(game.colour, 7.5pt, column)))
  mark(it)
})

#show: product.with("House rules")
#set text(size: body-size)
#set columns(gutter: gutter)

#for (at, game) in data.games.enumerate() {
  let sections = data.sections.filter(section => section.game == at)
  if sections == () { continue }
  let colour = rgb(game.colour)
  let footer = context text(size: 7.5pt, fill: muted, {
    (game.url, data.edition).filter(part => part != "").join("  ·  ")
    h(1fr)
    str(page-number())
  })
  page(..paper, margin: (x: margin, y: 18mm), columns: 2, footer: footer, {
    let first = sections.first()
    if first.type != "opening" { carry-on(if is-continued(first) { 2 } else { 1 }) }
    for section in sections {
      if section.type == "opening" { opening(game, section.items.first()) }
      else if section.type == "credits" { credits(game, section.items.first()) }
      else { changes(game, section) }
    }
  })
}

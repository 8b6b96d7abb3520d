// The handout: how a game differs from its bases, in two columns.

#import "passages.typ": *

#let margin = 16mm
#let gutter = 7mm
#let column = (paper.width - 2 * margin - gutter) / 2
#let body-size = 9.8pt

#let item(it, colour) = {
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
}

#show: product.with("House rules")
#set text(size: body-size)
#set columns(gutter: gutter)

#for game in data.games {
  let colour = rgb(game.colour)
  let footer = context text(size: 7.5pt, fill: muted, {
    (game.url, data.edition).filter(part => part != "").join("  ·  ")
    h(1fr)
    str(here().page())
  })
  page(..paper, margin: (x: margin, y: 18mm), columns: 2, footer: footer, {
    place(top, scope: "parent", float: true, clearance: 14pt, block(width: 100%, {
      block(below: 8pt, small-caps(game.name, size: 11pt, fill: muted))
      heading(level: 1, text(size: 24pt, weight: "semibold", fill: colour)[House rules])
      block(above: 10pt, below: 9pt, line(length: 100%, stroke: 1.4pt + colour))
      text(size: 10.5pt, style: "italic", game.lead)
    }))
    for section in game.sections {
      block(above: 20pt, below: 8pt, width: 100%, sticky: true, inset: (bottom: 4pt), stroke: (bottom: 0.6pt + colour), {
        heading(level: 2, text(size: 14pt, weight: "semibold", fill: colour, section.title))
      })
      for it in section.items {
        let body = item(it, game.colour)
        context block(above: 12pt, breakable: measure(body, width: column).height > 60mm, body)
      }
    }
    if game.sections == () [Nothing differs yet.]
    block(above: 22pt, text(fill: muted, draw(game.credits, look-of(game.colour, 7.5pt, column))))
  })
}

site_name: Rulebinder
site_description: House rules for four tabletop games, to search, roll from and print.
# The workflows set these two. Give your own to build for another host.
site_url: !ENV [SITE_URL, ""]
repo_url: !ENV [REPO_URL, ""]
copyright: >-
  Unofficial fan rules. The Warhammer 40,000 and Rogue Trader names belong to Games Workshop.

theme:
  name: material

nav:
  - index.md
  - Guides:
      - guide/players.md
      - guide/builders.md
      - guide/owners.md
      - guide/house-rules.md
      - guide/gms.md
      - guide/contributors.md
      - guide/cookbook.md
  - Reference:
      - reference/commands.md
      - reference/import.md
      - reference/content.md
      - reference/layers.md
      - reference/sheets.md
      - reference/fields.md
      - reference/dice.md
      - reference/conditions.md
      - reference/kinds.md
      - reference/procedures.md
      - reference/api.md
      - reference/stored.md
      - reference/architecture.md
      - reference/performance.md
  - credits.md

exclude_docs: /cookbook/

plugins:
  - rulebinder
  - macros:
      modules: [rulebinder.site.pluglet]

markdown_extensions:
  - attr_list
  - pymdownx.superfences
  - pymdownx.highlight:
      use_pygments: false

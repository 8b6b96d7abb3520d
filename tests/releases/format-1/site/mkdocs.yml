site_name: Lantern Rules
theme:
  name: material
plugins:
  - rulebinder:
      rollers: true
      pdf: true
      fonts: []
      branch: main
  - macros:
      modules: [rulebinder.site.pluglet]

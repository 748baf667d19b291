site_name: Toy
theme: {name: material, font: false}
plugins: [rulings, search]
markdown_extensions: [pymdownx.superfences, pymdownx.snippets, attr_list]
nav:
  - index.md
  - Games: games/index.md

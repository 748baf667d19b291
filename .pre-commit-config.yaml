repos:
  - repo: local
    hooks:
      # The whole site, because a change to one file can break a page that cites it or starts from it.
      - id: rulings-check
        name: rulings check
        entry: rulings check
        language: system
        pass_filenames: false
        files: ^(docs|examples|rules_engine)/

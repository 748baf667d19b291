# For a site that is kept in another repository.
- id: rulings-check
  name: rulings check
  description: Proves that a site's pages and engines agree.
  entry: rulings check
  language: python
  pass_filenames: false
  always_run: true

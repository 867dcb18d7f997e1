# For conda, on any system. See docs/install.md.
# WeasyPrint comes through pip, because conda-forge's release is older than the tested one.
name: hexcrawl
channels:
  - conda-forge
dependencies:
  - python=3.14
  - pango>=1.56
  - pip
  - pip:
      - --prefer-binary
      - .

title: Veri Hazırlama ve Öznitelik Üretme
author: ""
copyright: ""
only_build_toc_files: true
exclude_patterns:
  [".*", "**/.*", _build, build, dist, "*.egg-info", benchmarks, docs, tests, tools, README.md]

execute:
  # Safe for a bare `jupyter-book build --all`. `kurs.py derle` swaps in a cache keyed on the core.
  execute_notebooks: force
  timeout: 600
  stderr_output: warn

sphinx:
  recursive_update: true
  extra_extensions:
    - sphinx.ext.autodoc
  config:
    language: tr
    default_role: code
    nb_execution_raise_on_error: true
    nb_execution_show_tb: true
    nb_merge_streams: true
    autodoc_member_order: bysource
    autodoc_preserve_defaults: true
    # The standard library has no pages here to link to, and the build uses no network.
    nitpick_ignore_regex:
      - ["py:.*", '(abc|collections|dataclasses|decimal|enum|fractions|os|pathlib|random|types|typing)\..*']
      - ["py:.*", "Any|Callable|Collection|Hashable|Iterable|Iterator|Mapping|Path|Protocol|Self|Sequence"]
      - ["py:.*", 'matplotlib\..*']
    html_theme_options:
      search_bar_text: Derslerde ara…

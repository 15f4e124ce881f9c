title: Veri Hazırlama ve Öznitelik Üretme
author: ""
copyright: ""
only_build_toc_files: true
# Any other page is excluded by its name, which Sphinx misreads as a pattern if it has [brackets].
exclude_patterns:
  [".*", "**/.*", _build, build, dist, "*.egg-info", node_modules,
   benchmarks, docs, tests, tools, yedekler, "**]**", README.md]

execute:
  # Safe for a bare `jupyter-book build --all`. `kurs.py derle` swaps in a cache keyed on the core.
  execute_notebooks: force
  timeout: 600
  stderr_output: warn

sphinx:
  local_extensions:
    kurs_site: book/_site
    kurs_runtime: book/_app/cells  # no extension; this only puts it on the path for kurs_site
    kurs_av: book/_app/av  # likewise
    kurs_atolye: book/_app/atolye  # likewise
  config:
    # Replaces Jupyter Book's list, whose other extensions serve its stock theme.
    # sphinx_comments is unused, but Jupyter Book always passes it a setting.
    extensions:
      [myst_nb, jupyter_book, sphinx_comments, sphinx_external_toc, sphinx.ext.autodoc, kurs_site]
    use_jupyterbook_latex: false
    use_multitoc_numbering: false
    language: tr
    default_role: code
    nb_execution_raise_on_error: true
    nb_execution_show_tb: true
    nb_merge_streams: true
    nb_mime_priority_overrides: [[html, application/vnd.vegalite.v5+json, 0]]
    autodoc_member_order: bysource
    autodoc_typehints: none
    html_theme: kurs
    html_theme_path: [book/_site/theme]
    html_theme_options: {}
    html_static_path:
      [book/_site/theme/static, book/_app/cells/static, book/_app/progress/static, book/_app/atolye/static,
       book/_app/av/static, book/_app/slides/static]
    html_additional_pages: { "404": 404.html }
    html_math_renderer: mathml
    html_copy_source: false
    html_use_index: false
    html_domain_indices: false
    html_permalinks_icon: "#"
    toc_object_entries_show_parents: hide
    python_use_unqualified_type_names: true
    add_module_names: false
    locale_dirs: [book/_site/theme/locale]
    myst_enable_extensions: [attrs_block, colon_fence, deflist, dollarmath]
    myst_heading_anchors: 3

// From minisearch.js, if the site has it.
declare var MiniSearch: typeof import("minisearch").default | undefined;
declare var SearchableMap: typeof import("minisearch/SearchableMap").default | undefined;

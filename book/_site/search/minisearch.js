// tools/bundle.js makes this a classic script. A site built without Node.js lacks it.
import MiniSearch from "minisearch";
import SearchableMap from "minisearch/SearchableMap";

Object.assign(globalThis, { MiniSearch, SearchableMap });

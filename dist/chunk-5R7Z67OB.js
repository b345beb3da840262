import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
var e="hashproof.yml",r="hashproof-results";var o=["viewer","stored"];export{o as a,e as b,r as c};

import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
var o="hashproof.yml",s="hashproof-results",r="hashproof-history";export{o as a,s as b,r as c};

import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{existsSync as i,readFileSync as c,statSync as s}from"node:fs";import{dirname as g,isAbsolute as l,relative as r,resolve as p,sep as o}from"node:path";function d(t,e){return p(t,e.replaceAll("\\",
"/"))}var y=(t,e)=>r(t,e).replaceAll(o,"/"),F=t=>i(t)&&s(t).isFile(),f=t=>i(t)&&s(t).isDirectory();function x(t,e){let n=r(t,e);return n.split(o)[0]!==".."&&!l(n)}function a(t,e){return x(t,e)?r(t,e)===
""?[e]:[e,...a(t,g(e))]:[]}var v=t=>new TextDecoder().decode(c(t));export{d as a,y as b,F as c,f as d,x as e,a as f,v as g};

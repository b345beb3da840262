import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{existsSync as t,statSync as s}from"node:fs";import{relative as i,resolve as n,sep as o}from"node:path";function g(r,e){return n(r,e.replaceAll("\\","/"))}var p=(r,e)=>i(r,e).replaceAll(o,"/"),m=r=>t(
r)&&s(r).isFile(),x=r=>t(r)&&s(r).isDirectory();export{g as a,p as b,m as c,x as d};

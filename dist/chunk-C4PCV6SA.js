import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{existsSync as e,statSync as i}from"node:fs";import{isAbsolute as l,relative as n,resolve as c,sep as o}from"node:path";function a(t,r){return c(t,r.replaceAll("\\","/"))}var x=(t,r)=>n(t,r).replaceAll(
o,"/"),m=t=>e(t)&&i(t).isFile(),u=t=>e(t)&&i(t).isDirectory();function f(t,r){let s=n(t,r);return s.split(o)[0]!==".."&&!l(s)}export{a,x as b,m as c,u as d,f as e};

import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{closeSync as l,existsSync as i,openSync as a,readFileSync as p,readSync as g,statSync as o}from"node:fs";import{dirname as u,isAbsolute as x,relative as n,resolve as y,sep as c}from"node:path";
function b(r,t){return y(r,t.replaceAll("\\","/"))}var F=(r,t)=>n(r,t).replaceAll(c,"/"),v=r=>i(r)&&o(r).isFile(),A=r=>i(r)&&o(r).isDirectory();function f(r,t){let e=n(r,t);return e.split(c)[0]!==".."&&
!x(e)}function d(r,t){return f(r,t)?n(r,t)===""?[t]:[t,...d(r,u(t))]:[]}function T(r,t=64){let[e,s]=[a(r,"r"),Buffer.alloc(t)];try{return s.subarray(0,g(e,s))}finally{l(e)}}var B=r=>new TextDecoder().
decode(p(r));export{b as a,F as b,v as c,A as d,f as e,d as f,T as g,B as h};

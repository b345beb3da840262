import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as i}from"./chunk-TVE5SGZT.js";var l=["name","path","code","answer","output"],m=t=>({kind:"name",text:t}),M=t=>({kind:"path",text:t}),d=t=>({kind:"code",text:t});function p(t,...s){let e=t.flatMap((r,a)=>[r,s[a]??""]).flat(),n=[];for(let r of e.
filter(a=>a!==""))typeof r=="object"?n.push(r):n.push(`${typeof n.at(-1)=="string"?n.pop():""}${r}`);return n}function c(t,s){return p`${t.flatMap((e,n)=>n===0?[e]:[s,e]).flat()}`}function h(t,s=3){let e=c(
t.slice(0,s),", ");return t.length>s?p`${e} and ${t.length-s} more`:e}function y(t,s){return t.map(e=>typeof e=="string"?s(e):{...e,text:s(e.text)})}function g(t){let s=({kind:e,text:n})=>e==="name"||
e==="path"?i(n):e==="code"?`\`${n}\``:n;return t.map(e=>typeof e=="string"?e:s(e)).join("")}var o=class extends Error{name="HashproofError";parts;hasher;constructor(s=""){let e=typeof s=="string"?[s]:s;super(g(e)),this.parts=e}};function $(t){return t instanceof o?t.parts:[f(t)]}function f(t){
return t instanceof Error?t.message:String(t)}function u(t){return t instanceof o||!(t instanceof Error)||"syscall"in t}function b(t){return u(t)?f(t):`hashproof itself failed; please report this:
${t.stack}`}export{l as a,m as b,M as c,d,p as e,c as f,h as g,y as h,g as i,o as j,$ as k,f as l,u as m,b as n};

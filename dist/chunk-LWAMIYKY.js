import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as t}from"./chunk-GLWT66J5.js";import{a as e}from"./chunk-TVE5SGZT.js";import{readdirSync as o,readFileSync as s}from"node:fs";var n=new URL("./presets/",import.meta.url);function i(){return o(n).flatMap(r=>/^(.+)\.yml$/.exec(r)?.[1]??[]).sort()}function u(r){return i().includes(r)?s(new URL(`${r}.yml`,n),"utf8"):void 0}function c(r){
return/^# (.*)/.exec(u(r))[1]}function g(r){return`unknown preset ${e(r)}. ${t(r,i())}`}export{i as a,u as b,c,g as d};

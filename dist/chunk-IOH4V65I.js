import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a,b,c,d,e,f,g,h}from"./chunk-WJ22OXQ4.js";import"./chunk-OODRVDUL.js";import"./chunk-VEULCV6E.js";import"./chunk-PSH3M5WJ.js";import"./chunk-IOB4YRCL.js";import"./chunk-2YCM2K3L.js";
import"./chunk-IRU67M2C.js";import"./chunk-TVE5SGZT.js";import"./chunk-EOWDN356.js";export{c as areComparable,d as assertComparable,b as describeLength,a as formatHash,f as hasRealScores,g as matchesNothing,h as sameAnswer,e as similarity};

import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
function C(l){return l.length}function R(l,f){let n=f||{},p=(n.align||[]).concat(),y=n.stringLength||C,u=[],h=[],x=[],a=[],g=0,s=-1;for(;++s<l.length;){let o=[],c=[],i=-1;for(l[s].length>g&&(g=l[s].length);++i<
l[s].length;){let t=L(l[s][i]);if(n.alignDelimiters!==!1){let r=y(t);c[i]=r,(a[i]===void 0||r>a[i])&&(a[i]=r)}o.push(t)}h[s]=o,x[s]=c}let e=-1;if(typeof p=="object"&&"length"in p)for(;++e<g;)u[e]=S(p[e]);else{
let o=S(p);for(;++e<g;)u[e]=o}e=-1;let D=[],j=[];for(;++e<g;){let o=u[e],c="",i="";o===99?(c=":",i=":"):o===108?c=":":o===114&&(i=":");let t=n.alignDelimiters===!1?1:Math.max(1,a[e]-c.length-i.length),
r=c+"-".repeat(t)+i;n.alignDelimiters!==!1&&(t=c.length+t+i.length,t>a[e]&&(a[e]=t),j[e]=t),D[e]=r}h.splice(1,0,D),x.splice(1,0,j),s=-1;let I=[];for(;++s<h.length;){let o=h[s],c=x[s],i=n.fillRows===!1?
Math.max(1,h[s===1?0:s].length):g;e=-1;let t=[];for(;++e<i;){let r=o[e]||"",d="",m="";if(n.alignDelimiters!==!1){let w=a[e]-(c[e]||0),M=u[e];if(M===114)d=" ".repeat(w);else if(M===99){let z=w/2;w%2?(d=
" ".repeat(z+.5),m=" ".repeat(z-.5)):(d=" ".repeat(z),m=d)}else m=" ".repeat(w)}n.delimiterStart!==!1&&!e&&t.push("|"),n.padding!==!1&&!(n.alignDelimiters===!1&&r==="")&&(n.delimiterStart!==!1||e)&&t.
push(" "),n.alignDelimiters!==!1&&t.push(d),t.push(r),n.alignDelimiters!==!1&&t.push(m),n.padding!==!1&&t.push(" "),(n.delimiterEnd!==!1||e!==i-1)&&t.push("|")}I.push(n.delimiterEnd===!1?t.join("").replace(
/ +$/,""):t.join(""))}return I.join(`
`)}function L(l){return l==null?"":String(l)}function S(l){let f=typeof l=="string"?l.codePointAt(0):0;return f===67||f===99?99:f===76||f===108?108:f===82||f===114?114:0}export{R as a};

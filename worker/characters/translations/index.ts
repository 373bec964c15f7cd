// Model-written, and not checked by native speakers. Three answers a mood are just enough for a visit with no repeat.
import { deu } from "./deu.ts";
import { esp } from "./esp.ts";
import { fra } from "./fra.ts";
import { ind } from "./ind.ts";
import { ita } from "./ita.ts";
import { jpn } from "./jpn.ts";
import { kor } from "./kor.ts";
import { pol } from "./pol.ts";
import { ptb } from "./ptb.ts";
import { rus } from "./rus.ts";
import { spa } from "./spa.ts";
import { tha } from "./tha.ts";
import { tur } from "./tur.ts";
import { zhs } from "./zhs.ts";
import { zht } from "./zht.ts";

export const TRANSLATIONS = { zhs, zht, deu, fra, ita, spa, esp, ptb, pol, rus, tur, ind, tha, jpn, kor };

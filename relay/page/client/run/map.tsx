// The act's map, drawn upwards as the game draws it.
import type { JSX } from "preact";
import { ROOM_NAMES, sideOf } from "../../../driver/room-names.ts";
import type { MapRoom, Place, RoomType } from "../../../game/index.ts";
import type { RunScene } from "../../run-scene.ts";
import type { OptionScene } from "../../screen-scene.ts";
import { Icon, type IconName, PATHS } from "../parts/icon.tsx";
import type { Picker } from "./ranking.tsx";

/** In the drawing's units. The gutter holds the HP. */
const [WIDTH, GUTTER, MARGIN, RADIUS] = [280, 34, 20, 11];
/** A short map is spread out. */
const [ROW_HEIGHT, SHORT_ROW_HEIGHT, SHORT_ROWS] = [31, 46, 10];

const iconOf = (type: RoomType): IconName => (type === "monster" ? "attack" : type);
const isAt = (a: Place | undefined, b: Place): boolean => a?.column === b.column && a.row === b.row;

/** The boss's column is not always the one that its paths name. */
const after = (map: MapRoom[], { row, next }: MapRoom): MapRoom[] =>
  map.filter((room) => room.row === row + 1 && (room.type === "boss" || next.includes(room.column)));

function reachedFrom(map: MapRoom[], starts: MapRoom[]): Set<MapRoom> {
  const reached = new Set(starts);
  for (const room of reached) for (const next of after(map, room)) reached.add(next);
  return reached;
}

function layOut(map: MapRoom[]): { height: number; x(place: Place): number; y(place: Place): number } {
  const [rows, columns] = [map.map(({ row }) => row), map.map(({ column }) => column)];
  const [top, left, right] = [Math.max(...rows), Math.min(...columns), Math.max(...columns)];
  const rise = top - Math.min(...rows);
  const rowHeight = rise < SHORT_ROWS ? SHORT_ROW_HEIGHT : ROW_HEIGHT;
  const columnWidth = (WIDTH - GUTTER - 2 * MARGIN) / Math.max(3, right - left);
  return {
    height: rise * rowHeight + 2 * MARGIN + 14,
    x: ({ column }) => (WIDTH - GUTTER) / 2 + (column - (left + right) / 2) * columnWidth,
    y: ({ row }) => MARGIN + 12 + (top - row) * rowHeight,
  };
}

function RouteInWords({ progress: { map, route, at } }: { progress: RunScene }): JSX.Element {
  const roomAt = (place: Place | undefined): MapRoom | undefined => map.find((room) => isAt(place, room));
  return (
    <details class="small">
      <summary class="dim">The route in words</summary>
      <ol aria-label="The route">
        {route.map(({ type, column, row, hp }, step) => {
          const from = roomAt(route[step - 1] ?? at);
          const columns = (from ? after(map, from) : map.filter((room) => room.row === row)).map((room) => room.column);
          const name = [ROOM_NAMES[type], sideOf(column, columns)].filter(Boolean).join(" ");
          return <li key={row}>{`${name}, with about ${hp} HP`}</li>;
        })}
      </ol>
    </details>
  );
}

export function ActMap(props: { progress: RunScene; options: OptionScene[]; pick: Picker }): JSX.Element {
  const { progress, options, pick } = props;
  const { map, route, at, act } = progress;
  const { height, x, y } = layOut(map);
  const optionAt = (room: MapRoom): OptionScene | undefined => options.find(({ place }) => isAt(place, room));
  const here = map.find((room) => isAt(at, room));
  const ahead = here ? reachedFrom(map, [here, ...map.filter(optionAt)]) : new Set(map);
  const through = (places: Place[]): string => `M${places.map((place) => `${x(place)} ${y(place)}`).join("L")}`;
  const pathsFrom = (rooms: MapRoom[]): string =>
    rooms.flatMap((room) => after(map, room).map((next) => through([room, next]))).join("");
  const summary = [
    `Map of Act ${act}.`,
    here && `You are here: ${ROOM_NAMES[here.type]}.`,
    route.length > 0 && `The route: ${route.map(({ type }) => ROOM_NAMES[type]).join(", ")}.`,
  ];

  function draw(room: MapRoom): JSX.Element {
    const answer = optionAt(room)?.answer;
    const state = room === here ? "here" : route.some((step) => isAt(step, room)) ? "on-route" : "";
    const classes = ["room", state, !ahead.has(room) && "passed", answer !== undefined && pick && "offered"];
    const radius = room.type === "boss" ? 1.4 * RADIUS : RADIUS;
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: The ranking has a button for each of these.
      <g
        key={`${room.column} ${room.row}`}
        class={classes.filter(Boolean).join(" ")}
        data-type={room.type}
        transform={`translate(${x(room)} ${y(room)})`}
        onClick={() => answer !== undefined && pick?.(answer)}
      >
        <title>{ROOM_NAMES[room.type]}</title>
        {room === here && <circle class="halo" r={radius + 3.5} />}
        <circle r={radius} />
        <path d={PATHS[iconOf(room.type)]} transform={`scale(${radius / 17}) translate(-12 -12)`} />
      </g>
    );
  }

  return (
    <>
      <svg class="map" viewBox={`0 0 ${WIDTH} ${height}`} role="img" aria-label={summary.filter(Boolean).join(" ")}>
        <path class="paths passed" d={pathsFrom(map.filter((room) => !ahead.has(room)))} />
        <path class="paths" d={pathsFrom([...ahead])} />
        {route.length > 0 && (
          <>
            <path class="route" d={through([...(here ? [here] : []), ...route])} />
            <text class="heading" x={WIDTH} y={8}>
              Expected HP on entering
            </text>
          </>
        )}
        {route.map((room) => (
          <text key={room.row} class="hp" x={WIDTH} y={y(room)}>
            {room.hp}
          </text>
        ))}
        {here && (
          <>
            <path class="pointer" d={`M${x(here)} ${y(here)}H${WIDTH - GUTTER + 4}`} />
            <text class="you" x={WIDTH} y={y(here)}>
              You
            </text>
          </>
        )}
        {map.map(draw)}
      </svg>
      <ul class="plain legend dim" aria-hidden="true">
        {(Object.keys(ROOM_NAMES) as RoomType[])
          .filter((type) => map.some((room) => room.type === type))
          .map((type) => (
            <li key={type} data-type={type}>
              <Icon name={iconOf(type)} /> {ROOM_NAMES[type]}
            </li>
          ))}
      </ul>
      {route.length > 0 && <RouteInWords progress={progress} />}
    </>
  );
}

// The machines that share an account.
import { Account, Revoked } from "../../worker/api/account.ts";
import { Done } from "../../worker/api/service.ts";
import { Failure } from "../basics/failure.ts";
import type { Client } from "./client.ts";

type Device = Account["devices"][number];

export const accountAt = async (client: Client): Promise<Account & { server: string }> => ({
  server: client.url,
  ...(await client.call("/account", Account)),
});

/** By its id or its name. With neither, it is this one. */
async function deviceNamed(client: Client, given: string | undefined): Promise<Device> {
  const wanted = given?.trim().toLowerCase();
  const [device, ...others] = (await accountAt(client)).devices.filter(({ id, name, isThis }) =>
    wanted === undefined ? isThis : [id, name.toLowerCase()].includes(wanted),
  );
  if (!device || others.length > 0)
    throw new Failure(`${device ? "Several devices are" : "No device is"} called "${given}".`, {
      code: "list_devices",
    });
  return device;
}

/** Gives the device's id. */
export async function rename(client: Client, name: string, device?: string): Promise<string> {
  const { id } = await deviceNamed(client, device);
  await client.call("/account/rename", Done, { id, name });
  return id;
}

export async function revoke(client: Client, given: string): Promise<Device & Revoked> {
  const device = await deviceNamed(client, given);
  return { ...device, ...(await client.call("/account/revoke", Revoked, { id: device.id })) };
}

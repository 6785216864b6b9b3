import { lookup } from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import ipaddr from "ipaddr.js";
import { Agent, buildConnector } from "undici";

export class PrivateAddressError extends Error {}

export function isPublicAddress(address: string): boolean {
  return ipaddr.process(address).range() === "unicast";
}

const lookUpPublic: LookupFunction = (hostname, options, done) => {
  lookup(hostname, options, (error, found, family) => {
    if (error) return done(error, "");
    const addresses = typeof found === "string" ? [found] : found.map(({ address }) => address);
    done(addresses.every(isPublicAddress) ? null : new PrivateAddressError(), found, family);
  });
};

const connectByName: buildConnector.connector = buildConnector({ lookup: lookUpPublic });

/** Checks the very address that it connects to, so a name cannot change its meaning after the check. */
export const publicOnly: Agent = new Agent({
  connect(options, done): void {
    if (isIP(options.hostname) && !isPublicAddress(options.hostname)) done(new PrivateAddressError(), null);
    else connectByName(options, done);
  },
});

//! This machine's network adapters, with the one that other people's devices are likeliest to share first.

use std::net::IpAddr;
use std::path::Path;

/// How containers, virtual machines and VPNs begin their adapters' names, in lower case.
const VIRTUAL_NAMES: [&str; 27] = [
    "br-",
    "bridge1",
    "cali",
    "cni",
    "docker",
    "flannel",
    "ham",
    "incus",
    "ipsec",
    "lxc",
    "lxd",
    "nordlynx",
    "openvpn",
    "podman",
    "ppp",
    "proton",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vboxnet",
    "veth",
    "virbr",
    "virtualbox",
    "vm",
    "wg",
    "zerotier",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Adapter {
    pub(crate) name: String,
    pub(crate) ip: IpAddr,
    /// Whether a card lies behind it. Only Linux tells.
    has_hardware: bool,
}

/// One address for each adapter that is up, best first.
pub(crate) fn list() -> Vec<Adapter> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable =
        interfaces.filter(|found| found.is_oper_up() && !found.is_loopback() && !found.is_link_local());
    let adapters = usable.map(|found| Adapter {
        ip: found.ip(),
        has_hardware: has_hardware(&Path::new("/sys/class/net").join(&found.name)),
        name: found.name,
    });
    ranked(adapters.collect())
}

/// A bridge, a bond or a VLAN links to what it is made of as `lower_NAME`.
fn has_hardware(adapter: &Path) -> bool {
    let entries = adapter.read_dir().into_iter().flatten().flatten();
    let mut parts = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("lower_"));
    adapter.join("device").exists() || parts.any(|part| has_hardware(&part.path()))
}

fn ranked(mut adapters: Vec<Adapter>) -> Vec<Adapter> {
    adapters.sort_by_key(|adapter| {
        (adapter.ip.is_ipv6(), !adapter.has_hardware, is_virtual(adapter), doubt(adapter.ip))
    });
    let mut seen = std::collections::HashSet::new();
    adapters.retain(|adapter| seen.insert(adapter.name.clone()));
    adapters
}

fn is_virtual(adapter: &Adapter) -> bool {
    let name = adapter.name.to_lowercase();
    VIRTUAL_NAMES.iter().any(|start| name.starts_with(start))
}

/// How unlike an address that a home's router hands out.
fn doubt(ip: IpAddr) -> u8 {
    match ip {
        // The first address of a network is its router's, so this machine has made that network itself.
        IpAddr::V4(ip) if ip.is_private() && ip.octets()[3] == 1 => 3,
        IpAddr::V4(ip) if ip.is_private() && ip.octets()[0] == 192 => 0,
        IpAddr::V4(ip) if ip.is_private() => 1,
        // 100.64.0.0/10, from which mesh VPNs take theirs.
        IpAddr::V4(ip) if matches!(ip.octets(), [100, 64..128, ..]) => 4,
        _ => 2,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Adapters are given as `name=address`, with a star before those that have hardware.
    fn order(adapters: &str) -> Vec<String> {
        let read = |text: &str| {
            let (name, ip) = text.trim_start_matches('*').split_once('=').unwrap();
            Adapter { name: name.into(), ip: ip.parse().unwrap(), has_hardware: text.starts_with('*') }
        };
        let ranked = ranked(adapters.split(", ").map(read).collect());
        ranked.into_iter().map(|adapter| adapter.ip.to_string()).collect()
    }

    #[test]
    fn a_real_network_comes_before_a_containers_or_a_vpns() {
        let linux = "office=192.168.77.5, docker0=172.17.0.1, *wlan0=2001:db8::5, *wlan0=10.0.0.5";
        assert_eq!(order(linux), ["10.0.0.5", "192.168.77.5", "172.17.0.1"]);
        let windows =
            "vEthernet (WSL)=192.168.80.7, Ethernet 2=192.168.56.1, Tailscale=100.70.0.2, Wi-Fi=10.0.0.5";
        assert_eq!(order(windows), ["10.0.0.5", "192.168.56.1", "192.168.80.7", "100.70.0.2"]);
        let macos = "bridge100=192.168.64.1, utun4=192.168.9.2, en0=172.20.10.3";
        assert_eq!(order(macos)[0], "172.20.10.3");
    }

    #[test]
    fn a_bridge_has_hardware_if_one_of_its_parts_has() {
        let folder = tempfile::tempdir().unwrap();
        for path in ["br0/lower_eth0/device", "docker0/lower_veth1"] {
            std::fs::create_dir_all(folder.path().join(path)).unwrap();
        }
        assert_eq!(["br0", "docker0"].map(|name| has_hardware(&folder.path().join(name))), [true, false]);
    }
}

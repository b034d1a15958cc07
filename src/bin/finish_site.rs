//! Trunk's last step. See `src/site`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = std::env::var("TRUNK_STAGING_DIR").map_err(|_| "Trunk runs this program. Use `trunk build`.")?;
    let is_release = std::env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    let build = if is_release { minimax_lab::Build::Release } else { minimax_lab::Build::Development };
    let linked = std::env::var_os("MINIMAX_LAB_LINKED").map(std::path::PathBuf::from);
    minimax_lab::finish_site(folder.as_ref(), build, linked.as_deref())
}

//! Stand-ins for generic parts of Leptos, which would be compiled again for every place that uses them.

use leptos::prelude::*;

/// As `Effect::new`.
pub fn effect(action: impl FnMut() + 'static) {
    #[inline(never)]
    fn start(action: Box<dyn FnMut()>) {
        Effect::new(action);
    }
    start(Box::new(action));
}

/// A view that is built again whenever something that it read changes.
pub fn dynamic<V: IntoView + 'static>(view: impl Fn() -> V + Send + 'static) -> AnyView {
    #[inline(never)]
    fn follow(view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        view.into_any()
    }
    follow(Box::new(move || view().into_any()))
}

/// As Leptos's `Show`.
#[component]
pub fn When(
    is: impl Fn() -> bool + Send + Sync + 'static,
    #[prop(optional, into)] otherwise: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    #[inline(never)]
    fn choose(test: Box<dyn Fn() -> bool + Send + Sync>, children: ChildrenFn, otherwise: ViewFn) -> AnyView {
        let holds = Memo::new(move |_| test());
        dynamic(move || if holds.get() { children() } else { otherwise.run() })
    }
    choose(Box::new(is), children, otherwise)
}

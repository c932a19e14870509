//! Each macro writes code that compiles only while an item is as it was released. None of it runs.

/// Calls each function of a type or module from a function with the released signature.
macro_rules! functions {
    ($($owner:ident)::+ : $($list:tt)*) => {
        const _: () = {
            use $($owner)::+ as owner;
            functions!(@each $($list)*);
        };
    };
    (@each $(
        $name:ident $(<$generic:tt>)? ($($argument:ident: $type:ty),*)
        $(-> $result:ty)? $(as $const:tt)?;
    )*) => {$(
        #[allow(dead_code, clippy::all)]
        $($const)? fn $name $(<$generic>)? ($($argument: $type),*) $(-> $result)? {
            owner::$name($($argument),*)
        }
    )*};
}

macro_rules! implements {
    ($type:ty: $($bounds:tt)*) => {
        const _: () = {
            const fn check<T: $($bounds)*>() {}
            check::<$type>();
        };
    };
}

/// Reads the public fields of a struct that may gain others.
macro_rules! open_struct {
    ($name:ident: $($field:ident: $type:ty),*) => {
        const _: fn($name) = |it| {
            $(let _: std::marker::PhantomData<$type> = crate::macros::type_of(&it.$field);)*
        };
    };
}

/// Also takes the struct apart and builds it, with all its fields.
macro_rules! exhaustive_struct {
    ($name:ident: $($field:ident: $type:ty),*) => {
        open_struct!($name: $($field: $type),*);
        const _: fn($name) -> $name = |$name { $($field),* }| $name { $($field),* };
    };
}

/// Builds each variant of an enum that may gain others.
macro_rules! open_enum {
    ($name:ident: $(
        $variant:ident $(($($item:ty),*))? $({ $($field:ident: $type:ty),* })?
    ),*) => {
        const _: fn() = || {$(
            let _: $name = $name::$variant
                $(($(crate::macros::any::<$item>()),*))?
                $({ $($field: crate::macros::any::<$type>()),* })?;
        )*};
    };
}

/// Also matches on the enum, with no arm for other variants.
macro_rules! exhaustive_enum {
    ($name:ident: $($variant:ident $(($($item:ty),*))? $({ $($field:ident: $type:ty),* })?),*) => {
        open_enum!($name: $($variant $(($($item),*))? $({ $($field: $type),* })?),*);
        const _: fn($name) = |it| match it {
            $($name::$variant { .. } => {})*
        };
    };
}

pub fn any<T>() -> T {
    unreachable!("the code that calls this is only compiled")
}

/// Unlike a plain binding, this allows no coercion to another type.
pub fn type_of<T>(_: &T) -> std::marker::PhantomData<T> {
    std::marker::PhantomData
}
